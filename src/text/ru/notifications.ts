import type { notifications as english, oldPage as englishOldPage } from "../en/notifications.ts";

export const notifications: typeof english = {
  turn: "Ваш ход",
  rivals: (names) => `Партия ждёт. За столом с вами: ${new Intl.ListFormat("ru").format(names)}.`,
  night: "Игровой вечер начался",
  club: (name) => `Заходите в клуб «${name}» и играйте со следующего тура.`,
};

export const oldPage: typeof englishOldPage = {
  title: "Обновите эту страницу",
  notice:
    "Вышла новая версия «Детонатора». Обновите страницу. Если это сообщение появится снова, закройте все её вкладки и откройте ссылку ещё раз. Ваш клуб на месте.",
};
