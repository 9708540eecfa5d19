// One socket: it checks each request, hands it to its handler, and keeps track of the table or club that it is at.

import type { Socket } from "socket.io";
import { refusal } from "../../protocol/errors.ts";
import type { Envelope } from "../../protocol/replies.ts";
import { checkRequest, type Request, type RequestType } from "../../protocol/requests.ts";
import type { Update } from "../../protocol/updates.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { refusalDetails } from "../../text/en/refusals.ts";
import { errors } from "../../text/en/shared/errors.ts";
import { errorText } from "../../text/error-text.ts";
import { moveAnswered, refused } from "../diagnostics.ts";
import type { RevocationReason } from "../players/index.ts";
import { clubHandlers } from "./club-requests.ts";
import type { Context, Handlers, Place, Services } from "./handler.ts";
import { playerHandlers } from "./player-requests.ts";
import { tableHandlers, tableOf } from "./table-requests.ts";

const HANDLERS: Handlers<RequestType> = {
  ...tableHandlers,
  ...clubHandlers,
  ...playerHandlers,
  sync({ version }, context) {
    if (context.place?.kind === "club") return context.place.room.flush(context.place.viewer, version);
    const { room, viewer } = tableOf(context);
    room.sync(viewer, version);
  },
};

export class Session {
  #entering = false;
  /** What to undo when the connection leaves its place. */
  #onExit: (() => void)[] = [];
  /** Updates that will be sent along with the next reply, while one is owed. */
  #held: Update[] | null = null;
  readonly #socket: Socket;
  readonly #context: Context;

  constructor(socket: Socket, services: Services) {
    this.#socket = socket;
    this.#context = {
      ...services,
      place: null,
      send: (update) => this.#send(update),
      enter: (find) => this.#enter(find),
    };
    socket.on("request", (message: unknown, answer: unknown) => {
      if (typeof answer === "function") void this.#answer(message, answer as (envelope: Envelope) => void);
    });
    socket.on("disconnect", () => this.#exit());
  }

  #send(update: Update): void {
    if (this.#held) this.#held.push(update);
    else this.#socket.emit("update", update);
  }

  async #answer(message: unknown, answer: (envelope: Envelope) => void): Promise<void> {
    const arrivedAt = performance.now();
    const { limits, logger } = this.#context;
    this.#held ??= [];
    let envelope: Envelope;
    // A connection that is over its own limit does not use up that of its neighbours.
    let isPaid = true;
    try {
      limits?.messages.spend();
      isPaid = false;
      const request = checkRequest(message);
      isPaid = !this.#isClubsMove(request);
      if (isPaid) limits?.address.messages.spend();
      const handler = HANDLERS[request.type] as (request: Request, context: Context) => unknown;
      envelope = (await handler(request, this.#context)) ?? {};
      if (request.type === "move") moveAnswered.publish(performance.now() - arrivedAt);
    } catch (err) {
      if (!(err instanceof DetonatorError)) logger.error({ err }, "request failed");
      // Whatever fails is paid for, so that neither nonsense nor a refused move is free.
      const overLimit = !isPaid && limits?.address.messages.trySpend() === false;
      const error = overLimit ? refusal("rate-limited") : err instanceof DetonatorError ? err : refusal("server-error");
      refused.publish(error.code);
      envelope = { error: { code: error.code, message: errorText(error, errors) } };
    }
    if (this.#held?.length) envelope.updates = this.#held;
    this.#held = null;
    answer(envelope);
  }

  /** Whether it is the next move of a game that a club arranged. The club has paid for those, and a school makes many. */
  #isClubsMove(request: Request): boolean {
    const { place } = this.#context;
    if (request.type !== "move" || place?.kind !== "table") return false;
    const { kind, match } = place.room.state;
    return !kind.hosted && match?.round === request.round && match.game.moveCount === request.after;
  }

  async #enter<Welcome>(find: () => Promise<[Place, Welcome]>): Promise<Welcome> {
    const context = this.#context;
    if (context.place || this.#entering) throw refusal("bad-message", refusalDetails.oneTable);
    this.#entering = true;
    const [place, welcome] = await find().finally(() => {
      this.#entering = false;
    });
    if (!this.#socket.connected) return welcome;
    this.#onExit.push(visit<Place["viewer"]>(place.room, place.viewer));
    context.place = place;
    if (place.credential) this.#onExit.push(context.access.watch(place.credential, (why) => this.#eject(why)));
    this.#onExit.push(context.noticeBoard.follow(() => this.#sendNotice()));
    return welcome;
  }

  #sendNotice(): void {
    const { noticeBoard, isAtServer } = this.#context;
    const { text: notice, tunnel } = noticeBoard;
    this.#send({ version: 0, notice, ...(isAtServer && tunnel && { tunnel }) });
  }

  #eject(why: RevocationReason): void {
    // To someone who is no longer a member, the club has no such table.
    const { place } = this.#context;
    const end = why === "signed-out" ? why : place?.kind === "table" && place.viewer.holder ? "unseated" : "table-gone";
    this.#exit();
    this.#held = null;
    this.#send({ version: 0, end });
    this.#socket.disconnect(true);
  }

  #exit(): void {
    for (const undo of this.#onExit.splice(0)) undo();
    this.#context.place = null;
  }
}

/** Enters a room, and returns the way out. */
function visit<Viewer>(room: { enter(viewer: Viewer): void; exit(viewer: Viewer): void }, viewer: Viewer): () => void {
  room.enter(viewer);
  return () => room.exit(viewer);
}
