import type { admin as english } from "../../en/terminal/admin.ts";
import { quoted } from "../../quoted.ts";

export const admin: typeof english = {
  totals: ({ players, banned, clubs, tables, games }) => [
    `Игроков: ${players}, из них заблокировано: ${banned}`,
    `Клубов: ${clubs}`,
    `Столов: ${tables}`,
    `Сыграно партий: ${games}`,
  ],
  notice: (text) => `Объявление: ${text}`,
  noNotice: "Объявления нет.",
  badNotice: (most) => `В объявлении должно быть от 1 до ${most} знаков. Чтобы снять его, укажите --clear.`,

  player: (id, name, since, banned) => `${id}  ${name}  (с ${since}${banned ? ", доступ закрыт" : ""})`,
  inClub: (id, name) => `  в клубе ${id}  ${name}`,
  more: (count) => `Не показано более давних игроков: ${count}. Уточните имя.`,
  nobodyFound: (text) => `Ни в одном имени нет ${quoted(text)}.`,
  noSuchPlayer: (id) => `Игрока с идентификатором ${quoted(id)} нет. Найдите его так: detonator admin find ИМЯ`,
  noSuchTable: (typed) => `Здесь нет стола со ссылкой или кодом ${quoted(typed)}.`,
  noSuchClub: (typed) => `Здесь нет клуба со ссылкой, кодом или идентификатором ${quoted(typed)}.`,
  arrangedTable: "Этот стол устроил клуб, и он закроется сам. Заблокируйте игрока или закройте клуб.",
  openClubHasNoOrganiser: "В открытом клубе нет организаторов.",
  notMember: (name, club) => `${name} не состоит в клубе ${club}. Сначала нужно вступить в него по ссылке.`,

  needsYes: (what) => `Это навсегда удалит ${what}. Чтобы продолжить, добавьте --yes.`,
  aPlayer: (name) => `игрока ${name}`,
  aTable: (code, names) => `стол ${code} (${names}) и его партии`,
  aClub: (name, members) => `клуб ${name} (участников: ${members}), его столы и партии`,

  renamed: (old, name) => `${old} теперь ${name}.`,
  banned: (name) => `Игроку ${name} закрыт доступ.`,
  unbanned: (name) => `${name} снова может играть.`,
  erased: (name) => `Данные игрока ${name} удалены. Из партий имя уберёт сервер: сейчас или при запуске.`,
  madeOrganiser: (name, club) => `${name} теперь организатор клуба ${club}.`,
  tableClosed: (code) => `Стол ${code} закрыт.`,
  clubClosed: (name) => `Клуб ${name} закрыт.`,
};
