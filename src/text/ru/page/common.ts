import type { common as english } from "../../en/page/common.ts";

export const common: typeof english = {
  title: "Детонатор",
  home: "На главную",
  back: "Назад",
  close: "Закрыть",
  cancel: "Отмена",
  loading: "Загрузка…",
  loadFailed: "Эта часть не загрузилась. Проверьте соединение.",
  retry: "Повторить",
  tooLong: (most) => `Можно не больше ${most} знаков.`,
  copy: "Копировать",
  copied: "Скопировано",
};
