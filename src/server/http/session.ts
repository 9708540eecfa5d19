// One socket: its requests, and the table that it is at.

import type { Socket } from "socket.io";
import { shortOf } from "../../protocol/codes.ts";
import { refusal } from "../../protocol/errors.ts";
import type { Reply } from "../../protocol/replies.ts";
import type { JoinRequest, Request } from "../../protocol/requests.ts";
import { checkRequest } from "../../protocol/requests.ts";
import type { Update } from "../../protocol/updates.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { hashText } from "../../rules/random.ts";
import { refusalDetails } from "../../text/en/refusals.ts";
import { errors } from "../../text/en/shared/errors.ts";
import { errorText } from "../../text/error-text.ts";
import { seatOf } from "../log/state.ts";
import type { LoadedTable, Room, Viewer } from "../room/index.ts";
import { opening } from "../room/index.ts";
import { answerClaims, type ClaimServices } from "./claims.ts";

export interface SessionServices extends ClaimServices {
  /** Where friends can reach the server, if not where this client did. */
  address: string | null;
}

export class Session implements Viewer {
  key: string | null = null;
  #room: Room | null = null;
  #entering = false;
  /** Updates that will ride along with the next reply, while one is owed. */
  #held: Update[] | null = null;
  readonly #socket: Socket;
  readonly #services: SessionServices;

  constructor(socket: Socket, services: SessionServices) {
    this.#socket = socket;
    this.#services = services;
    socket.on("request", (message: unknown, answer: unknown) => {
      if (typeof answer === "function") void this.#answer(message, answer as (reply: Reply) => void);
    });
    socket.on("disconnect", () => this.#room?.exit(this));
  }

  send(update: Update): void {
    if (this.#held) this.#held.push(update);
    else this.#socket.emit("update", update);
  }

  async #answer(message: unknown, answer: (reply: Reply) => void): Promise<void> {
    const { limits, logger } = this.#services;
    this.#held ??= [];
    let reply: Reply;
    try {
      limits?.messages.spend();
      limits?.address.messages.spend();
      reply = await this.#handle(checkRequest(message));
    } catch (err) {
      if (!(err instanceof DetonatorError)) logger.error({ err }, "request failed");
      const refused = err instanceof DetonatorError ? err : refusal("server-error");
      reply = { error: { code: refused.code, message: errorText(refused, errors) } };
    }
    if (this.#held?.length) reply.updates = this.#held;
    this.#held = null;
    answer(reply);
  }

  async #handle(request: Request): Promise<Reply> {
    switch (request.type) {
      case "status":
      case "game-ids":
      case "games":
        return answerClaims(request, this.#services);
      case "host":
      case "join":
      case "resume":
      case "watch":
        if (this.#room || this.#entering) throw refusal("bad-message", refusalDetails.oneTable);
        this.#entering = true;
        try {
          const longCode = await this.#enter(request);
          return { welcome: { code: shortOf(longCode), longCode, address: this.#services.address } };
        } finally {
          this.#entering = false;
        }
    }

    const room = this.#room;
    if (!room) throw refusal("not-seated");
    if (request.type === "sync") room.sync(this, request.version);
    else if (request.type === "react") {
      this.#services.limits?.reactions.spend();
      room.react(this, request.reaction);
    } else await room.command(this, request);
    const held = room.state.next.shares[this.key as string];
    return request.type === "share" && held?.share === request.share ? { receipt: held.receipt } : {};
  }

  /** Returns the table's code. */
  async #enter(joining: JoinRequest): Promise<string> {
    let key = joining.type === "watch" ? null : hashText(joining.token);
    const { code, room } = await this.#roomFor(joining, key as string);
    if (joining.type === "join") {
      await room.sit(key as string, joining.name);
      if (seatOf(room.state, key) === null) key = null;
    }
    if (this.#socket.connected) {
      this.key = key;
      room.enter(this);
      this.#room = room;
    }
    return code;
  }

  async #roomFor(joining: JoinRequest, key: string): Promise<LoadedTable> {
    const { rooms, limits } = this.#services;
    if (joining.type === "host") {
      const event = opening(key, joining.name, joining.settings);
      limits?.address.tables.spend();
      return rooms.open(event);
    }

    const { code } = joining;
    const guesses = limits?.address.wrongCodes;
    if (joining.type === "resume") {
      // A good token is let in even when a neighbour has used up the guesses.
      const held = await rooms.find(code);
      if (held && seatOf(held.room.state, key) !== null) return held;
      guesses?.spend();
      throw refusal(held && rooms.admits(held, code) ? "bad-token" : "no-such-table");
    }
    // A guess is paid for first, or a right one would still be told from a wrong one past the limit.
    guesses?.spend();
    const held = await rooms.find(code).catch((error) => {
      guesses?.refund();
      throw error;
    });
    if (!held || !rooms.admits(held, code)) throw refusal("no-such-table");
    guesses?.refund();
    return held;
  }
}
