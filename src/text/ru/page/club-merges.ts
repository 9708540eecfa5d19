import type { clubMerges as english } from "../../en/page/club-merges.ts";

export const clubMerges: typeof english = {
  question: (name) => `${name} — это вы?`,
  questionText: (name) =>
    `В клубе уже есть ${name}. Если это вы, организатор вернёт вам результаты и рейтинг. Играть можно сразу, что бы вы ни ответили.`,
  yes: "Да, это я",
  no: "Нет, это не я",
  requested: (name) => `Когда организатор подтвердит, что ${name} — это вы, ваши результаты вернутся.`,
  confirmed: (name) =>
    `Организатор подтвердил, что ${name} — это вы. Результаты вернутся, как только закончатся ваши партии.`,

  title: "Вернувшиеся игроки",
  explanation: "Если подтвердить, к игроку вернутся прежние результаты и рейтинг. Отменить это можно в «Управлении».",
  says: (present, former) => `${present} говорит: «Я — ${former}».`,
  formerIsHere: (name) => `Осторожно: ${name} сейчас здесь.`,
  contested: "Осторожно: так говорит кто-то ещё.",
  waiting: (present, former) => `${present} и ${former} станут одним игроком, когда закончится партия.`,
  confirm: "Подтвердить",
  confirmAll: (count) => `Подтвердить всех (${count})`,
  decline: "Отклонить",
  toRequests: (count) => `Вернувшиеся игроки: ${count}`,

  samePerson: "Прежнее имя в клубе",
  nobody: "Выберите имя",
  merge: "Объединить",
  mergeText: (present, former) =>
    `${present} получит результаты и рейтинг игрока ${former}, а ${former} перестанет быть участником. Отменить это можно в «Управлении».`,
  merged: "Объединённые игроки",
  hasResultsOf: (present, former) =>
    present === former ? `${present}: прежние результаты возвращены.` : `${present}: прежнее имя в клубе — ${former}.`,
  undo: "Отменить объединение",
  undoText: "Это снова будут два игрока, у каждого — результаты его собственных партий.",
};
