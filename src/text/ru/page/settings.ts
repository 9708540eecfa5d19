import type { settings as english } from "../../en/page/settings.ts";

export const settings: typeof english = {
  title: "Настройки",
  yourName: "Ваше имя",
  language: "Язык",
  speed: "Скорость",
  speeds: { slow: "Медленно", normal: "Обычно", fast: "Быстро" },
  theme: "Тема",
  themes: { auto: "Авто", light: "Светлая", dark: "Тёмная" },
  copy: {
    label: "Хранить копию успехов",
    note: "Сервер хранит копию моих успехов и партий. Если отключить, копия будет удалена.",
  },
  switches: {
    sound: { label: "Звук", note: "Карты, фитиль и взрыв." },
    playForced: { label: "Делать вынужденные ходы за меня", note: "Когда выбора всё равно нет." },
    memoryAid: { label: "Известные карты", note: "Показывать карты, которые на глазах у всех ушли игрокам." },
    shortcuts: { label: "Быстрые клавиши", note: "Нажмите ? за столом, чтобы увидеть список." },
  },
};
