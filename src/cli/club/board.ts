// A club in words: who is here, how the night stands, and who won it.
import type { OnlineClubState, RankedStanding, TournamentView } from "../../client/index.ts";
import { namesInClub } from "../../club/names.ts";
import { t } from "../language/languages.ts";
import { houseRules } from "../screen/words.ts";
import { padEnd, widthOf } from "../terminal/paint.ts";

/** So that a crowd still fits a terminal of 24 rows. */
const NAMES_SHOWN = 12;
const PLACES_SHOWN = 8;

type NameOf = (id: string) => string;

export const runningNight = ({ night }: OnlineClubState): TournamentView | null =>
  night && !night.finished ? night : null;

/**
 * Plain lines print an item again whenever it changes. So the standings are one item of several rows, and unless they are
 * `live` they are left out while a round goes on, when every table would change them.
 */
export function board(state: OnlineClubState, live: boolean): string[] {
  const nameOf = namesInClub(state, t.players.former);
  const { night, me } = state;
  const lines = [whoIsHere(state, nameOf)];
  if (!night) return lines;
  const rules = houseRules(night.rules);
  lines.push("", night.finished ? podium(night, nameOf) : progress(night) + (rules && ` ${t.join.houseRules(rules)}`));
  const played = night.standings.some(({ games }) => games > 0);
  if (played && (live || night.roundEndsAt === null)) lines.push(standingsTable(night.standings, me, nameOf));
  return lines;
}

function whoIsHere({ members }: OnlineClubState, nameOf: NameOf): string {
  const names = members
    .filter(({ here }) => here)
    .map(({ id, sittingOut }) => nameOf(id) + (sittingOut ? ` (${t.club.sittingOut})` : ""))
    .sort((one, other) => one.localeCompare(other));
  return t.club.here(names.length, names.slice(0, NAMES_SHOWN).join(", ") + (names.length > NAMES_SHOWN ? "..." : "."));
}

function progress({ round, rounds, tables, voidedRounds }: TournamentView): string {
  if (voidedRounds.includes(round)) return t.club.roundVoided(round);
  const playing = tables.filter(({ finished }) => !finished).length;
  return playing > 0 ? t.club.roundGoesOn(round, rounds, playing) : t.club.roundOver(round, rounds);
}

function podium({ standings }: TournamentView, nameOf: NameOf): string {
  const steps = [1, 2, 3].flatMap((step) => {
    const names = standings.filter(({ place, games }) => place === step && games > 0).map(({ id }) => nameOf(id));
    return names.length > 0 ? t.club.step(step, names.join(", ")) : [];
  });
  return [t.club.nightOver, ...steps].join(" ");
}

/** The leaders, and the reader wherever they stand. */
function standingsTable(standings: readonly RankedStanding[], me: string, nameOf: NameOf): string {
  const shown = standings.filter(({ id }, index) => index < PLACES_SHOWN || id === me);
  const names = shown.map(({ id }) => nameOf(id) + (id === me ? ` (${t.screen.tags.you})` : ""));
  const width = Math.max(...names.map(widthOf));
  const rows = shown.map(({ place, points, games, cardsLeft }, index) => {
    return `${String(place).padStart(3)}. ${padEnd(names[index], width)}  ${t.club.standing(points, games, cardsLeft)}`;
  });
  return rows.join("\n");
}
