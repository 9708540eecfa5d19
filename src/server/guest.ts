// One socket: its requests, and the table that it is at.
import type { Logger } from "pino";
import type { Socket } from "socket.io";
import { DetonatorError } from "../rules/errors.ts";
import { hashText } from "../rules/random.ts";
import type { Viewer } from "../table/online/audience.ts";
import { statusOf } from "../table/online/describe.ts";
import { refusal } from "../table/online/errors.ts";
import { opening } from "../table/online/lobby.ts";
import { EMPTY_LOG, seatOf } from "../table/online/log.ts";
import type { Entrance, Reply, Request, SeatClaim, TableStatus, Update } from "../table/online/messages.ts";
import type { Room } from "../table/online/room.ts";
import type { ConnectionLimits } from "./limits.ts";
import { checkRequest } from "./requests.ts";
import type { Rooms } from "./rooms.ts";

export interface GuestServices {
  rooms: Rooms;
  logger: Logger;
  /** Null when limits are off. */
  limits: ConnectionLimits | null;
  /** Where friends can reach the server, if not where this guest did. */
  address: string | null;
}

/** What reading one table for a status costs, in messages. */
const STATUS_COST = 2;

export class Guest implements Viewer {
  key: string | null = null;
  #room: Room | null = null;
  #entering = false;
  /** Updates that will ride along with the next reply, while one is owed. */
  #held: Update[] | null = null;
  readonly #socket: Socket;
  readonly #services: GuestServices;

  constructor(socket: Socket, services: GuestServices) {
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
      const { code, message } = err instanceof DetonatorError ? err : refusal("server-error");
      reply = { error: { code, message } };
    }
    if (this.#held?.length) reply.updates = this.#held;
    this.#held = null;
    answer(reply);
  }

  async #handle(request: Request): Promise<Reply> {
    switch (request.type) {
      case "status":
        return { statuses: await this.#statuses(request.claims) };
      case "host":
      case "join":
      case "resume":
      case "watch":
        if (this.#room || this.#entering) throw refusal("bad-message", "A connection serves one table.");
        this.#entering = true;
        try {
          return { welcome: { code: await this.#enter(request), address: this.#services.address } };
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
    return request.type === "share" ? { accepted: room.log.next.shares[this.key as string] === request.share } : {};
  }

  /** Returns the table's code. */
  async #enter(entrance: Entrance): Promise<string> {
    let key = entrance.type === "watch" ? null : hashText(entrance.token);
    const { code, room } = await this.#roomFor(entrance, key as string);
    if (entrance.type === "join") {
      await room.sit(key as string, entrance.name);
      if (seatOf(room.log, key) === null) key = null;
    }
    if (this.#socket.connected) {
      this.key = key;
      room.enter(this);
      this.#room = room;
    }
    return code;
  }

  async #roomFor(entrance: Entrance, key: string): Promise<{ code: string; room: Room }> {
    const { rooms, limits } = this.#services;
    if (entrance.type === "host") {
      const event = opening(key, entrance.name, entrance.settings);
      limits?.address.tables.spend();
      return rooms.open(event);
    }

    const { code } = entrance;
    const guesses = limits?.address.wrongCodes;
    if (entrance.type === "resume") {
      // A good token is let in even when a neighbour has used up the guesses.
      const room = await rooms.find(code);
      if (room && seatOf(room.log, key) !== null) return { code, room };
      guesses?.spend();
      throw refusal(room ? "bad-token" : "no-such-table");
    }
    // A guess is paid for first, or a right one would still be told from a wrong one past the limit.
    guesses?.spend();
    const room = await rooms.find(code).catch((error) => {
      guesses?.refund();
      throw error;
    });
    if (!room) throw refusal("no-such-table");
    guesses?.refund();
    return { code, room };
  }

  async #statuses(claims: SeatClaim[]): Promise<TableStatus[]> {
    const { rooms, limits } = this.#services;
    limits?.address.messages.spend(claims.length * STATUS_COST);
    const statuses: TableStatus[] = [];
    for (const { code, token } of claims) {
      statuses.push(statusOf(code, (await rooms.find(code))?.log ?? EMPTY_LOG, hashText(token)));
    }
    return statuses;
  }
}
