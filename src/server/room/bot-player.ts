// Plays the bots' moves at one table, a stand-in's included.
import { isBotId } from "../../bots/levels.ts";
import type { Move } from "../../rules/moves.ts";
import { type BotServices, scheduleBotMove, type Tempo } from "../../table/bot-turn.ts";
import { botFor } from "../log/due.ts";
import type { RoomEvent } from "../log/entries.ts";
import { matchInPlay, type RoomState } from "../log/state.ts";

export interface BotPlayerServices extends BotServices {
  tempo: Tempo;
}

/** Stores the event that `choose` gives for the latest state, if it gives one. */
type Commit = (choose: (latest: RoomState) => RoomEvent | null) => void;

/** A bot that fails this often over one move is replaced, in everyone's sight, for the rest of the game. */
const MAX_FAULTS = 3;

const sameTurn = (one: RoomState, other: RoomState): boolean => one.match === other.match && one.seats === other.seats;

export class BotPlayer {
  #planned: { state: RoomState; cancel(): void } | null = null;
  readonly #services: BotPlayerServices;
  readonly #commit: Commit;

  constructor(services: BotPlayerServices, commit: Commit) {
    this.#services = services;
    this.#commit = commit;
  }

  /** Plans the bots' next move. A plan that is still good is left to run. */
  plan(state: RoomState): void {
    if (this.#planned && sameTurn(this.#planned.state, state)) return;
    this.stop();
    const match = matchInPlay(state);
    if (!match) return;
    const bots = match.players.map((_, seat) => botFor(state, match, seat));
    if (!bots.some(Boolean)) return;

    const services = this.#services;
    const commit = (event: RoomEvent): void => this.#commit((latest) => (sameTurn(latest, state) ? event : null));
    const play = (move: Move): void =>
      commit({ kind: "move", ...move, ...(!isBotId(match.players[move.seat].bot) && { by: "stand-in" }) });
    const faults = match.players.map(() => 0);
    const onBotFault: BotServices["onBotFault"] = (fault, view) => {
      services.onBotFault(fault, view);
      const seat = view.seat as number;
      if (++faults[seat] >= MAX_FAULTS) commit({ kind: "stand-in", seat });
    };
    const cancel = scheduleBotMove(match.game, (seat) => bots[seat], { ...services, onBotFault }, services.tempo, play);
    this.#planned = { state, cancel };
  }

  stop(): void {
    this.#planned?.cancel();
    this.#planned = null;
  }
}
