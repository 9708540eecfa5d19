// Who may do what in a club, and when.
import type { ClubEvent } from "../../club/entries.ts";
import type { Occasion } from "../../club/game.ts";
import { isCurrent, type Member } from "../../club/members.ts";
import { type ClubState, memberOf } from "../../club/state.ts";
import { isRunning, nextRoundAt, quickTableOf, type TournamentSettings } from "../../club/tournament.ts";
import type { ClubCommand } from "../../protocol/club-requests.ts";
import { newClubCode, newCode } from "../../protocol/codes.ts";
import { refusal } from "../../protocol/errors.ts";
import { checkClubName, checkName } from "../../protocol/names.ts";
import { everyRule } from "../../rules/house-rules.ts";
import type { ClubStore } from "../store/index.ts";
import { departEvent, nameIn } from "./membership.ts";
import { confirmEvent, declineEvent, mergeEvent, requestEvent, undoEvent } from "./merges.ts";
import { entrantsOf, keptApart, nextNightRound, pairings } from "./rounds.ts";

interface Asker {
  id: string;
  /** Who has the club open. */
  here: ReadonlySet<string>;
  store: ClubStore;
}

/** The event that carries a command out, or null if there is nothing left to do. Throws if it is refused. */
export async function decide(state: ClubState, command: ClubCommand, asker: Asker): Promise<ClubEvent | null> {
  const me = memberOf(state, asker.id);
  if (command.type === "leave-club") return me ? departEvent(state, me.id, "left") : null;
  if (!me) throw refusal("no-such-club");
  switch (command.type) {
    case "take-part":
      return flagsEvent(
        me,
        command.occasion === "night"
          ? { sittingOut: !command.playing, leftGame: false }
          : { inLeague: command.playing },
      );
    case "play-bots":
      if (!state.open) throw refusal("not-open-club");
      if (quickTableOf(state, me.id, command.since)) return null;
      return { kind: "quick-play", tables: [{ code: newCode(), players: [me.id, null, null] }] };
    case "request-merge":
      return requestEvent(state, { formerId: command.formerId, presentId: me.id });
    case "decline-merge":
      if (command.presentId !== me.id && !me.organiser) throw refusal("not-organiser");
      return declineEvent(state, command);
  }

  if (!me.organiser) throw refusal("not-organiser");
  switch (command.type) {
    case "start-night":
    case "start-league":
      return startEvent(state, command, asker.here);
    case "cut-short": {
      const { occasion, number } = command;
      const tournament = state[occasion];
      const wanted = isRunning(tournament) && tournament.number === number;
      return wanted && tournament.settings.rounds > tournament.round ? { kind: "cut-short", occasion } : null;
    }
    case "name-club": {
      const name = checkClubName(command.name);
      return name === state.name ? null : { kind: "name", name };
    }
    case "replace-link":
      return command.code === state.code ? { kind: "link", code: newClubCode(state.id) } : null;
    case "set-organiser": {
      const member = memberNamed(state, command.id);
      const others = state.members.some((each) => each !== member && isCurrent(each) && each.organiser);
      if (!command.organiser && !others) throw refusal("last-organiser");
      return flagsEvent(member, { organiser: command.organiser });
    }
    case "rename-member": {
      const { id, name: old, portrait } = memberNamed(state, command.id);
      // An organiser may pass on the name of someone who has gone, such as to the same person with a new phone.
      const name = nameIn(state, id, checkName(command.name), state.members.filter(isCurrent));
      return name === old ? null : { kind: "rename", profile: { id, name, portrait }, byOrganiser: id !== me.id };
    }
    case "remove-member": {
      // Someone who has already left can still be removed, which stops them from joining again.
      const { id, status } = state.members.find((each) => each.id === command.id) ?? {};
      if (!id || (status !== "member" && status !== "left")) return null;
      return departEvent(state, id, id === me.id ? "left" : "removed");
    }
    case "confirm-merges":
      return confirmEvent(state, command.merges, asker.store);
    case "merge-members":
      return mergeEvent(state, command, asker.store);
    case "undo-merge":
      return undoEvent(state, command.formerId, asker.store);
    case "void-game": {
      const [game] = await asker.store.games(state.id, command.number + 1, 1);
      if (game?.number !== command.number) throw refusal("no-such-game");
      if (game.voided) return null;
      if (game.season !== state.season.number) throw refusal("season-closed");
      return { kind: "void", game };
    }
    case "void-round":
      return voidRoundEvent(state, command, asker.store);
    case "start-round": {
      const { night } = state;
      if (night?.number !== command.number) throw refusal("no-such-round");
      if (command.round <= night.round) return null;
      if (nextRoundAt(night) === null) throw refusal("no-break");
      if (entrantsOf(state, "night", asker.here).length < 2) throw refusal("too-few-players");
      return nextNightRound(state, asker.here, asker.store);
    }
    case "close-season":
      if (command.number !== state.season.number) return null;
      if (isRunning(state.night) || isRunning(state.league)) throw refusal("still-running");
      return { kind: "close-season" };
  }
}

function memberNamed(state: ClubState, id: string): Member {
  const member = memberOf(state, id);
  if (!member) throw refusal("no-such-member");
  return member;
}

function flagsEvent(member: Member, flags: (ClubEvent & { kind: "flags" })["flags"]): ClubEvent | null {
  const same = Object.entries(flags).every(([flag, value]) => member[flag as keyof typeof flags] === value);
  return same ? null : { kind: "flags", id: member.id, flags };
}

async function voidRoundEvent(
  { id, night, season, gameCount }: ClubState,
  { number, round }: ClubCommand & { type: "void-round" },
  store: ClubStore,
): Promise<ClubEvent | null> {
  if (night?.number !== number || round < 1 || round > night.round) throw refusal("no-such-round");
  if (night.voidedRounds.includes(round)) return null;
  if (night.gamesBefore + 1 < season.games[0]) throw refusal("season-closed");
  const sinceStart = await store.games(id, gameCount + 1, gameCount - night.gamesBefore);
  const games = sinceStart.filter(
    ({ tournament, voided }) => tournament?.occasion === "night" && tournament.round === round && !voided,
  );
  const playing = round === night.round ? night.tables.filter(({ finished }) => !finished) : [];
  return { kind: "void-round", round, games, unfinished: playing.map(({ code }) => code) };
}

type Start = ClubCommand & { type: "start-night" | "start-league" };

function startEvent(state: ClubState, command: Start, here: ReadonlySet<string>): ClubEvent | null {
  const occasion: Occasion = command.type === "start-night" ? "night" : "league";
  if (command.number <= (state[occasion]?.number ?? 0)) return null;
  if (isRunning(state[occasion])) throw refusal("still-running");
  const entrants = entrantsOf(state, occasion, here);
  if (entrants.length < 2) throw refusal(occasion === "night" ? "too-few-players" : "too-few-in-league");
  return {
    kind: "start",
    occasion,
    settings: settingsOf(command),
    tables: pairings(entrants, null, keptApart(state, here)),
  };
}

function settingsOf({ type, settings }: Start): TournamentSettings {
  const common = { rounds: settings.rounds, rules: everyRule((name) => settings.rules?.[name] ?? false) };
  if (type === "start-league") {
    return {
      ...common,
      turnSeconds: settings.turnHours * 3600,
      roundSeconds: settings.roundDays * 86_400,
      breakSeconds: 0,
    };
  }
  const { clockSeconds, roundMinutes, breakSeconds } = settings;
  return { ...common, turnSeconds: clockSeconds, roundSeconds: roundMinutes * 60, breakSeconds };
}
