// A table of a night. The club deals, so nobody is its host, and it is left once its game is over.
import type { Club, OnlineTable } from "../../client/index.ts";
import type { Move } from "../../rules/moves.ts";
import type { CardStyle } from "../../text/types.ts";
import type { Controller, Feedback, Question, TypedCommand } from "../game/controller.ts";
import { OnlineController } from "../join/online-controller.ts";
import { t } from "../language/languages.ts";
import type { TableContent } from "../screen/screen.ts";
import { titleOf } from "./club-controller.ts";
import type { Entered } from "./enter.ts";

/** The club may tell of a game's end before its table does. */
const LAST_MOVES_MS = 2000;

export class RoundController implements Controller {
  readonly commands: TypedCommand[];
  readonly #club: Club;
  readonly #table: OnlineTable;
  readonly #online: OnlineController;
  readonly #title: string;
  readonly #resultMs: number;
  #over = false;
  #reviewed = false;

  /** The result stays on show for `resultMs`, unless the next round is waiting. */
  constructor({ club }: Entered, table: OnlineTable, resultMs: number) {
    this.#club = club;
    this.#table = table;
    this.#online = new OnlineController(table);
    this.#resultMs = resultMs;
    const { round = 0, rounds = 0 } = club.state.night ?? {};
    this.#title = t.club.roundTitle(titleOf(club.state), round, rounds);
    const ofSeat = this.#online.commands.filter(({ name }) => name === "back" || name === "leave");
    this.commands = table.state.seat === null ? [{ name: "club", run: () => this.#finish() }] : ofSeat;
  }

  get done(): boolean {
    return this.#over || this.#table.state.closedBecause !== null || this.#club.state.closedBecause !== null;
  }

  onChange(listener: () => void): () => void {
    let timer: NodeJS.Timeout | undefined;
    let delay: number | null = null;
    const leave = (): void => {
      if (this.#leavingIn() === null) return;
      this.#finish();
      listener();
    };
    const look = (): void => {
      if (delay !== this.#leavingIn()) {
        delay = this.#leavingIn();
        clearTimeout(timer);
        if (delay !== null) timer = setTimeout(leave, delay);
      }
      listener();
    };
    const stops = [this.#table.onChange(look), this.#club.onChange(look), () => clearTimeout(timer)];
    look();
    return () => {
      for (const stop of stops) stop();
    };
  }

  play(move: Move): Promise<void> {
    return this.#table.play(move);
  }

  review(style: CardStyle): Promise<Feedback> {
    this.#reviewed = Boolean(this.#table.state.game?.result);
    return this.#online.review(style);
  }

  content(): TableContent {
    const content = { ...this.#online.content(), title: this.#title };
    const { game, seat } = this.#table.state;
    return game && seat === null ? { ...content, intro: [t.club.watching] } : content;
  }

  question(): Question | null {
    const lingers = this.#table.state.game?.result && this.#resultMs > 0;
    return lingers ? { text: t.club.toStandings, answer: () => this.#finish() } : null;
  }

  /** In how many milliseconds the table is to be left, or null while there is a game to follow or a review to read. */
  #leavingIn(): number | null {
    const { code, state } = this.#table;
    const { myTable, night } = this.#club.state;
    if (state.game?.result && myTable !== null && myTable !== code) return 0;
    if (state.game?.result) return this.#reviewed ? null : this.#resultMs;
    return night?.tables.some((table) => table.code === code && !table.finished) ? null : LAST_MOVES_MS;
  }

  #finish(): undefined {
    this.#over = true;
  }
}
