import { type Club, clubLink, type OnlineTable, parseClubInvitation } from "../../client/index.ts";
import { tableInPlay } from "../../club/tournament.ts";
import { DetonatorError } from "../../rules/errors.ts";
import type { Rules } from "../../rules/house-rules.ts";
import { shellWord } from "../files/saves.ts";
import { runInputLoop } from "../game/loop.ts";
import { OnlineGames } from "../join/online-games.ts";
import { readName } from "../join/take-seat.ts";
import { describeError } from "../language/describe-error.ts";
import { t } from "../language/languages.ts";
import { chooseScreen, type Screen } from "../screen/screen.ts";
import { printable } from "../terminal/printable.ts";
import { board } from "./board.ts";
import { ClubController } from "./club-controller.ts";
import { type Entered, enter } from "./enter.ts";
import { RoundController } from "./round-controller.ts";

export interface ClubOptions {
  name?: string;
  signIn?: string;
  rules?: Rules;
  plain?: boolean;
}

/** How long the full screen shows a game's result. Plain lines stay readable anyway. */
const RESULT_MS = 5000;
const RETRY_MS = 2000;

export async function club(typedLink: string, options: ClubOptions): Promise<void> {
  const { url, code } = parseClubInvitation(typedLink) ?? {};
  if (!url || !code) {
    throw new DetonatorError("usage", t.join.notInvitation(typedLink, "http://127.0.0.1:7777/#/c/K7M2QXW4HB9T"));
  }
  const name = options.name === undefined ? undefined : readName(options.name);
  const openScreen = await chooseScreen(options.plain);
  const entered = await enter(url, code, name, options.signIn).catch((error) => {
    if (error?.name !== "OnlineError") throw error;
    throw new DetonatorError(error.code, t.club.cannotEnter(url, describeError(error)));
  });
  const games = new OnlineGames();
  const screen = openScreen();
  try {
    await stay(entered, screen, games, options.rules);
  } finally {
    screen.close();
    const { state } = entered.club;
    // The full screen takes everything with it.
    if (screen.fullScreen && state.night) console.log(board(state, true).slice(2).join("\n"));
    entered.club.close();
    games.farewell();
  }
  console.error(t.club.wayBack(`detonator club ${printable(shellWord(clubLink(url, entered.club.code)))}`));
}

/** The member's table, until they leave it or its game has been counted. */
const tableDue = ({ state }: Club): string | null => tableInPlay(state.night, state.me);

/** Goes back and forth between the club and its tables, until the member quits. */
async function stay(entered: Entered, screen: Screen, games: OnlineGames, rules: Rules | undefined): Promise<void> {
  const { club } = entered;
  let lastSeat: string | null = null;
  let trouble: string | null = null;
  let played: RoundController | null = null;
  const called = (): boolean => trouble === null && ![null, lastSeat].includes(tableDue(club));
  for (;;) {
    const between = new ClubController(entered, {
      rules,
      fullScreen: screen.fullScreen,
      called,
      trouble: () => trouble,
      played,
    });
    await runInputLoop(between, screen);
    if (!between.done || screen.input.interrupted) return;

    const seat = called() ? tableDue(club) : null;
    let table: OnlineTable;
    try {
      table = await (seat ? club.joinTable(seat) : club.watchTable(between.wantsToWatch as string));
    } catch (error) {
      if (!(error instanceof DetonatorError)) throw error;
      trouble = printable(describeError(error));
      setTimeout(() => {
        trouble = null;
        screen.input.wake();
      }, RETRY_MS).unref();
      continue;
    }
    lastSeat = seat ?? lastSeat;
    try {
      if (table.state.seat !== null) games.follow(table);
      const round = new RoundController(entered, table, screen.fullScreen ? RESULT_MS : 0);
      await runInputLoop(round, screen);
      if (seat && table.state.record) played = round;
      if (!round.done) return;
    } finally {
      table.close();
    }
  }
}
