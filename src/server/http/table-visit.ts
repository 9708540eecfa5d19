// A socket's stay at a table: what a player or a spectator asks there.
import type { Reply } from "../../protocol/replies.ts";
import type { Command, Request } from "../../protocol/requests.ts";
import type { Update } from "../../protocol/updates.ts";
import type { Room, Viewer } from "../room/index.ts";
import type { ConnectionLimits } from "./limits.ts";

export class TableVisit implements Viewer {
  readonly holder: string | null;
  readonly send: (update: Update) => void;
  readonly room: Room;
  readonly #limits: ConnectionLimits | null;

  constructor(room: Room, { holder, send }: Viewer, limits: ConnectionLimits | null) {
    this.room = room;
    this.holder = holder;
    this.send = send;
    this.#limits = limits;
  }

  /** Whether it is the next move of a game that a club arranged. The club has paid for those, and a school makes many. */
  isOnTheClub(request: Request): boolean {
    const { kind, match } = this.room.state;
    return (
      request.type === "move" &&
      !kind.hosted &&
      match?.round === request.round &&
      match.game.moveCount === request.after
    );
  }

  async handle(request: Command | (Request & { type: "sync" | "react" })): Promise<Reply> {
    const { room } = this;
    if (request.type === "sync") room.sync(this, request.version);
    else if (request.type === "react") {
      this.#limits?.reactions.spend();
      room.react(this, request.reaction);
    } else await room.command(this, request);
    const held = room.state.next.shares[this.holder as string];
    return request.type === "share" && held?.share === request.share ? { receipt: held.receipt } : {};
  }
}
