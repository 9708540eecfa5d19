// One socket: its requests, and the table or the club that it is at.

import type { Socket } from "socket.io";
import type { ClubEntrance } from "../../protocol/club-requests.ts";
import { shortOf } from "../../protocol/codes.ts";
import { refusal } from "../../protocol/errors.ts";
import type { Reply } from "../../protocol/replies.ts";
import type { JoinRequest, Request } from "../../protocol/requests.ts";
import { checkRequest, isClubRequest, isPlayerRequest } from "../../protocol/requests.ts";
import type { Update } from "../../protocol/updates.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { refusalDetails } from "../../text/en/refusals.ts";
import { errors } from "../../text/en/shared/errors.ts";
import { errorText } from "../../text/error-text.ts";
import type { Lapse, Pass } from "../players/index.ts";
import { moveAnswered, refused } from "../signals.ts";
import { admit } from "./admission.ts";
import { answerClaims } from "./claims.ts";
import { ClubVisit, clubFor, clubName } from "./club-visit.ts";
import { answerPlayer } from "./player-requests.ts";
import { answerPush } from "./push.ts";
import type { Services } from "./services.ts";
import { TableVisit } from "./table-visit.ts";

export class Session {
  #table: TableVisit | null = null;
  #club: ClubVisit | null = null;
  #entering = false;
  #stopNotices: (() => void) | null = null;
  #returnPass: (() => void) | null = null;
  /** Updates that will ride along with the next reply, while one is owed. */
  #held: Update[] | null = null;
  readonly #socket: Socket;
  readonly #services: Services;

  constructor(socket: Socket, services: Services) {
    this.#socket = socket;
    this.#services = services;
    socket.on("request", (message: unknown, answer: unknown) => {
      if (typeof answer === "function") void this.#answer(message, answer as (reply: Reply) => void);
    });
    socket.on("disconnect", () => this.#exit());
  }

  readonly #send = (update: Update): void => {
    if (this.#held) this.#held.push(update);
    else this.#socket.emit("update", update);
  };

  async #answer(message: unknown, answer: (reply: Reply) => void): Promise<void> {
    const arrivedAt = performance.now();
    this.#held ??= [];
    let reply: Reply;
    try {
      reply = await this.#handleCharged(message);
      if ((message as Request).type === "move") moveAnswered.publish(performance.now() - arrivedAt);
    } catch (err) {
      if (!(err instanceof DetonatorError)) this.#services.logger.error({ err }, "request failed");
      const error = err instanceof DetonatorError ? err : refusal("server-error");
      refused.publish(error.code);
      reply = { error: { code: error.code, message: errorText(error, errors) } };
    }
    if (this.#held?.length) reply.updates = this.#held;
    this.#held = null;
    answer(reply);
  }

  async #handleCharged(message: unknown): Promise<Reply> {
    const { limits } = this.#services;
    limits?.messages.spend();
    const charge = (error: unknown): never => {
      limits?.address.messages.spend();
      throw error;
    };
    let request: Request;
    try {
      request = checkRequest(message);
    } catch (error) {
      return charge(error);
    }
    if (this.#table?.isOnTheClub(request)) return this.#handle(request).catch(charge);
    limits?.address.messages.spend();
    return this.#handle(request);
  }

  async #handle(request: Request): Promise<Reply> {
    if (isPlayerRequest(request)) return answerPlayer(request, this.#services);
    switch (request.type) {
      case "status":
      case "game-ids":
      case "games":
        return answerClaims(request, this.#services);
      case "push-status":
      case "subscribe":
      case "unsubscribe":
        return answerPush(request, this.#services);
      case "club-name":
        return { clubName: await clubName(request.code, this.#services) };
      case "found-club":
      case "enter-club":
        return this.#enterOnce(() => this.#enterClub(request));
      case "host":
      case "join":
      case "resume":
      case "watch":
        return this.#enterOnce(() => this.#enterTable(request));
    }

    const club = this.#club;
    if (isClubRequest(request)) {
      if (!club) throw refusal("no-such-club");
      return club.handle(request);
    }
    if (club && request.type === "sync") {
      club.room.flush(club, request.version);
      return {};
    }
    if (!this.#table) throw refusal("not-seated");
    return this.#table.handle(request);
  }

  async #enterOnce(enter: () => Promise<Reply>): Promise<Reply> {
    if (this.#table || this.#club || this.#entering) throw refusal("bad-message", refusalDetails.oneTable);
    this.#entering = true;
    try {
      const reply = await enter();
      if (this.#socket.connected) {
        this.#stopNotices = this.#services.noticeBoard.follow((notice) => this.#send({ version: 0, notice }));
      }
      return reply;
    } finally {
      this.#entering = false;
    }
  }

  async #enterClub(entrance: ClubEntrance): Promise<Reply> {
    const { player, deviceId } = await this.#services.players.admit(entrance.key);
    const room = await clubFor(entrance, player, this.#services);
    if (this.#socket.connected) {
      const screen = entrance.type === "enter-club" && entrance.screen;
      const visit = new ClubVisit(room, { playerId: player.id, screen, send: this.#send }, this.#services);
      room.enter(visit);
      this.#club = visit;
      this.#hold({ playerId: player.id, deviceId, clubId: null });
    }
    return { clubWelcome: { me: player.id, address: this.#services.address } };
  }

  async #enterTable(joining: JoinRequest): Promise<Reply> {
    const { address, limits } = this.#services;
    const { table, holder, token, pass } = await admit(joining, this.#services);
    if (this.#socket.connected) {
      const visit = new TableVisit(table.room, { holder, send: this.#send }, limits);
      table.room.enter(visit);
      this.#table = visit;
      if (pass) this.#hold(pass);
    }
    return { welcome: { code: shortOf(table.code), longCode: table.code, address, ...(token && { token }) } };
  }

  #hold(pass: Pass): void {
    this.#returnPass = this.#services.passes.hold(pass, (why) => this.#turnOut(why));
  }

  #turnOut(why: Lapse): void {
    // To someone who is no longer a member, the club has no such table.
    const end = why === "signed-out" ? why : this.#table?.holder ? "unseated" : "table-gone";
    this.#exit();
    this.#held = null;
    this.#send({ version: 0, end });
    this.#socket.disconnect(true);
  }

  #exit(): void {
    this.#returnPass?.();
    this.#stopNotices?.();
    this.#table?.room.exit(this.#table);
    this.#club?.room.exit(this.#club);
    this.#table = this.#club = null;
  }
}
