// The requests about clubs: coming in, and what a member asks there.
import { mergedGames, presentIds } from "../../club/merged.ts";
import { memberOf } from "../../club/state.ts";
import { currentSeason } from "../../club/view.ts";
import type { ClubCommand, ClubEntrance, ClubRequest } from "../../protocol/club-requests.ts";
import { refusal } from "../../protocol/errors.ts";
import { checkClubName } from "../../protocol/names.ts";
import type { Reply } from "../../protocol/replies.ts";
import { hashText } from "../../rules/random.ts";
import type { Profile } from "../../table/profile.ts";
import type { ClubRoom } from "../clubs/index.ts";
import { requireProfile } from "../players/index.ts";
import type { Context, Handlers, Place, Services } from "./handler.ts";

/** What a request costs of a connection's messages, if it is stored or reads many rows. */
const HEAVY = 3;

export const clubHandlers: Handlers<ClubRequest["type"]> = {
  "found-club": enterClub,
  "enter-club": enterClub,
  /** Only the current code gives the club's name away. */
  async "club-name"({ code }, { clubs, limits }) {
    limits?.address.wrongCodes.spend();
    const room = await clubs.find(code);
    if (room?.state.code !== code) throw refusal("no-such-club");
    limits?.address.wrongCodes.refund();
    return { clubName: room.state.name };
  },

  "start-night": commandThatOpensTables,
  "start-league": commandThatOpensTables,
  "start-round": commandThatOpensTables,
  "play-bots": commandThatOpensTables,
  "cut-short": command,
  "take-part": command,
  "name-club": command,
  "replace-link": command,
  "set-organiser": command,
  "rename-member": command,
  "remove-member": command,
  "request-merge": command,
  "decline-merge": command,
  "confirm-merges": command,
  "merge-members": command,
  "undo-merge": command,
  "void-game": command,
  "void-round": command,
  "close-season": command,
  /** It may be sent again after it has succeeded, so it needs no membership. */
  "leave-club"(request, context) {
    const { room, viewer } = clubOf(context);
    context.limits?.messages.spend(HEAVY);
    return room.command(viewer, request);
  },
  wait({ since }, context) {
    const { room, viewer } = asMember(context);
    // Four who wait make one table.
    if (since !== null) context.limits?.address.tables.spend(1 / 4);
    room.wait(viewer, since);
  },

  async "refresh-club"(_, context) {
    const { room, viewer } = asMember(context, 0);
    await room.refresh();
    room.flush(viewer);
  },
  async "club-games"({ before, most }, context) {
    const { id, merges } = asMember(context).room.state;
    return { clubGames: mergedGames(await context.clubs.store.games(id, before, most), merges) };
  },
  async "club-record"({ number }, context) {
    const record = await context.clubs.store.record(asMember(context).room.state.id, number);
    if (!record) throw refusal("no-such-game");
    return { record };
  },
  async "head-to-head"({ id }, context) {
    const { state } = asMember(context).room;
    const isMerged = presentIds(state.merges)(id) !== id;
    return { headToHead: isMerged ? [] : await context.clubs.store.headToHead(state, id) };
  },
  async season({ number }, context) {
    const { state } = asMember(context).room;
    const { store } = context.clubs;
    const season = number === state.season.number ? currentSeason(state) : await store.closedSeason(state.id, number);
    if (!season) throw refusal("no-such-season");
    return { season };
  },
};

function enterClub(entrance: ClubEntrance, context: Context): Promise<Reply<ClubEntrance["type"]>> {
  const { players, address, send } = context;
  return context.enter(async () => {
    const { player, deviceId } = requireProfile(await players.authorize(entrance.key));
    const room = await clubFor(entrance, player, context);
    const screen = entrance.type === "enter-club" && entrance.screen;
    const viewer = { playerId: player.id, screen, waitingSince: null, send };
    const credential = { type: "device" as const, playerId: player.id, deviceId, clubId: null };
    return [{ kind: "club", room, viewer, credential }, { clubWelcome: { me: player.id, address: address() } }];
  });
}

/** The club that an entrance leads to, which the player has joined unless they were only returning. */
async function clubFor(entrance: ClubEntrance, player: Profile, { clubs, limits }: Services): Promise<ClubRoom> {
  let room: ClubRoom | null;
  if (entrance.type === "found-club") {
    const name = checkClubName(entrance.name);
    limits?.address.clubs.spend();
    room = await clubs.found(hashText(`${player.id}/${entrance.token}`).slice(0, 16), name, player);
  } else {
    room = (await clubs.find(entrance.code)) ?? (await clubs.findOwn(entrance.code, player.id));
    // A code is too long to guess, so a wrong one is paid for afterwards, and a whole school can come in at once.
    if (!room) limits?.address.wrongCodes.spend();
    else if (!entrance.returning) await clubs.join(room, player, entrance.code);
  }
  if (!room) throw refusal("no-such-club");
  if (room.isEmpty) await room.refreshTables();
  return room;
}

function clubOf({ place }: Context): Place & { kind: "club" } {
  if (place?.kind !== "club") throw refusal("no-such-club");
  return place;
}

/** The connection's club, if it is still a member's. It pays for the request. */
function asMember(context: Context, cost = HEAVY): Place & { kind: "club" } {
  const place = clubOf(context);
  if (!memberOf(place.room.state, place.viewer.playerId)) throw refusal("no-such-club");
  context.limits?.messages.spend(cost);
  return place;
}

function command(request: ClubCommand, context: Context): Promise<void> {
  const { room, viewer } = asMember(context);
  return room.command(viewer, request);
}

function commandThatOpensTables(request: ClubCommand, context: Context): Promise<void> {
  const { room, viewer } = asMember(context);
  context.limits?.address.tables.spend();
  return room.command(viewer, request);
}
