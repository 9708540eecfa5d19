import type { share as english } from "../../en/page/share.ts";

export const share: typeof english = {
  title: "Поделиться",
  gameLink: "Ссылка на эту партию",
  challengeLink: "Вызвать друга на ту же раздачу",
  localLinks: "Ссылки начинаются с адреса этого компьютера и откроются только там, где «Детонатор» тоже запущен.",
  refused: "В этом браузере поделиться не получилось. Скопируйте ссылку.",
  itSays: (text) => `Друг прочтёт: «${text}»`,
};
