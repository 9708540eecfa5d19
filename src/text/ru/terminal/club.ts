import type { club as english } from "../../en/terminal/club.ts";
import { quoted } from "../../quoted.ts";
import { counted } from "../grammar.ts";

export const club: typeof english = {
  cannotEnter: (url, why) => `Не удаётся открыть клуб на ${url}. ${why}`,
  askName: (club, most) => `Добро пожаловать в клуб «${club}». Как вас называть? (до ${most} знаков)`,
  askNameAgain: (most) => `В имени должно быть от 1 до ${most} знаков. Попробуйте ещё раз:`,
  needsName: "В первый раз укажите имя через --name или код с другого устройства через --sign-in.",
  keyRefused: (name) =>
    `Сервер больше не узнаёт на этом компьютере игрока ${name}. Укажите код с другого устройства через --sign-in или начните заново через --name.`,
  keyNotKept: (cause) => `Ваш ключ не удалось сохранить на этом компьютере: ${cause}.`,
  notMember: "Вы больше не состоите в этом клубе.",
  wayBack: (command) => `Вернуться: ${command}`,

  here: (people, names) => `Сейчас здесь (${people}): ${names}`,
  sittingOut: "пропускает",
  roundGoesOn: (round, rounds, tables) =>
    `Тур ${round} из ${rounds}: игра идёт за ${counted(tables, "столом", "столами", "столами")}.`,
  roundOver: (round, rounds) => `Тур ${round} из ${rounds} окончен.`,
  nightOver: "Вечер окончен.",
  step: (place, names) => `${["Первое", "Второе", "Третье"][place - 1]} место: ${names}.`,
  standing: (points, games, cards) =>
    `${counted(points, "очко", "очка", "очков")}, ${counted(games, "партия", "партии", "партий")}, осталось карт: ${cards}`,

  youOrganise: "Вы организатор. Введите «начать», чтобы открыть вечер, или «помощь».",
  youLeft: "Вы ушли из своей партии.",
  outForNight: "На сегодня всё? Введите «да» или, чтобы играть в следующем туре, «нет».",
  youSitOut: "Вы пропускаете туры. Чтобы снова играть, введите «играю».",
  noNights: "В открытом клубе нет вечеров. Его столы и быстрая игра — на странице.",
  waitingForNight: "Ждём, когда организатор начнёт вечер. Можно ввести «пропускаю» или «помощь».",
  nextRoundSoon: "Скоро следующий тур. Не хотите играть — введите «пропускаю».",
  waitingForRound: "Вас посадят в следующем туре. Можно ввести «смотреть», «пропускаю» или «помощь».",
  waitingForEnd: "Этот тур последний. Чтобы следить за игрой, введите «смотреть».",
  reconnecting: "Связь потеряна. Подключаемся.",

  notUnderstood: (line) => `${quoted(line)} — здесь нет такой команды. Введите «помощь».`,
  satOut: "Вас не посадят за стол, пока вы не вернётесь в игру или не кончится вечер.",
  backIn: "В следующем туре вас посадят за стол.",
  nothingToWatch: "Сейчас никто не играет.",
  pairing: (code, link) =>
    `На другом устройстве откройте ${link} или войдите по коду ${code}. Он действует один раз в течение десяти минут.`,
  organisersOnly: "Начать вечер может только организатор.",
  howManyRounds: (most, usual) => `Сколько туров? Введите от 1 до ${most} или «отмена»; пустой Enter — ${usual}.`,
  notRounds: "Так не получится.",
  noNight: "Вечер сейчас не идёт.",
  makeLast: "Сделать этот тур последним?",

  roundTitle: (club, round, rounds) => `Тур ${round} из ${rounds}, ${club}`,
  dealing: "Вы за столом. Сейчас сдадут карты.",
  watching: "Вы зритель. Чтобы вернуться, введите «клуб».",
  toStandings: "Нажмите Enter, чтобы увидеть таблицу.",
};
