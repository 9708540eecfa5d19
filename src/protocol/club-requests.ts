// What a member may ask of a club.
import * as v from "valibot";
import { MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS } from "./clock.ts";
import { clubCode, count, id, real, request, secret, whole } from "./schemas.ts";
import { rulesChangeSchema } from "./settings.ts";

export const MAX_ROUNDS = 20;
export const GAMES_A_PAGE = 1000;

const settingsOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, Object.keys(entries).join(", "));
const common = { rounds: whole(1, MAX_ROUNDS), rules: v.optional(rulesChangeSchema) };

export const NIGHT_DEFAULTS = Object.freeze({ clockSeconds: 20, roundMinutes: 10, breakSeconds: 20 });
const nightOptions = settingsOf({
  ...common,
  /** The time for one turn. */
  clockSeconds: v.optional(whole(MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS), NIGHT_DEFAULTS.clockSeconds),
  /** After it, bots finish the round's games at once. */
  roundMinutes: v.optional(real(0.01, 120), NIGHT_DEFAULTS.roundMinutes),
  breakSeconds: v.optional(real(0, 3600), NIGHT_DEFAULTS.breakSeconds),
});
export type NightOptions = v.InferInput<typeof nightOptions>;

export const LEAGUE_DEFAULTS = Object.freeze({ turnHours: 24, roundDays: 14 });
const leagueOptions = settingsOf({
  ...common,
  /** After it, a bot plays for the one on turn until they return. */
  turnHours: v.optional(real(1, 168), LEAGUE_DEFAULTS.turnHours),
  /** After it, bots finish the round's games at once. */
  roundDays: v.optional(real(1, 60), LEAGUE_DEFAULTS.roundDays),
});
export type LeagueOptions = v.InferInput<typeof leagueOptions>;

const occasion = v.picklist(["night", "league"]);

/** As many as fit in one message. */
export const MERGES_A_REQUEST = 50;
const merge = { formerId: id, presentId: id };

const commands = [
  /** `number` is that of the night or league to come, so that a second press starts no second one. */
  request("start-night", { number: count, settings: nightOptions }),
  request("start-league", { number: count, settings: leagueOptions }),
  request("cut-short", { occasion, number: count }),
  request("take-part", { occasion, playing: v.boolean() }),
  request("name-club", { name: v.string() }),
  request("replace-link", { code: clubCode }),
  request("set-organiser", { id, organiser: v.boolean() }),
  request("rename-member", { id, name: v.string() }),
  request("remove-member", { id }),
  request("request-merge", { formerId: id }),
  request("decline-merge", merge),
  /** Each merge is made now or, if either player is in a game, when that has ended. */
  request("confirm-merges", { merges: v.pipe(v.array(v.object(merge)), v.maxLength(MERGES_A_REQUEST)) }),
  request("merge-members", merge),
  request("undo-merge", { formerId: id }),
  request("void-game", { number: count }),
  /** `number` is that of the night. */
  request("void-round", { number: count, round: count }),
  /** Ends the break before `round`. */
  request("start-round", { number: count, round: count }),
  request("close-season", { number: count }),
  request("leave-club", {}),
  /** `since` is the length of the club's log when the member began to wait. */
  request("play-bots", { since: count }),
] as const;
/** A change to a club. Each can be resent safely: one that has been made already succeeds and does nothing. */
export type ClubCommand = v.InferOutput<(typeof commands)[number]>;

const queries = [
  /** Latest first. */
  request("club-games", { before: count, most: whole(1, GAMES_A_PAGE) }),
  request("club-record", { number: count }),
  request("head-to-head", { id }),
  request("season", { number: count }),
] as const;
export type ClubQuery = v.InferOutput<(typeof queries)[number]>;

const entrances = [
  /** The client makes the token, so that asking twice founds one club. */
  request("found-club", { key: secret, token: secret, name: v.string() }),
  /** `returning`: it only resumes a membership. `screen`: it is the big screen, and is never seated. */
  request("enter-club", { key: secret, code: clubCode, screen: v.boolean(), returning: v.boolean() }),
] as const;
export type ClubEntrance = v.InferOutput<(typeof entrances)[number]>;

export const clubRequests = [
  ...commands,
  ...queries,
  ...entrances,
  /** Joins the queue for quick play or, with null, leaves it. */
  request("wait", { since: v.nullable(count) }),
  /** Answered once the club is current. */
  request("refresh-club", {}),
  /** For someone who has a link, and has yet to join. */
  request("club-name", { code: clubCode }),
] as const;
export type ClubRequest = v.InferOutput<(typeof clubRequests)[number]>;
