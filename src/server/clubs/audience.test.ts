import { readFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { expect, test } from "vitest";
import { rateGame } from "../../club/rate.ts";
import { countGames } from "../../club/results.ts";
import { ranked } from "../../club/standings.ts";
import { applyClubEntry, EMPTY_CLUB } from "../../club/state.ts";
import { sharedView, viewOfClub } from "../../club/view.ts";
import { applyPatch } from "../../protocol/patch.ts";
import { ClubAudience } from "./audience.ts";

const ids = Array.from({ length: 2000 }, (_, each) => each.toString(16).padStart(16, "0"));
const joining = (id, more = {}) => ({ kind: "join", profile: { id, name: `Member ${id}`, portrait: "frog" }, ...more });
const tables = Array.from({ length: 500 }, (_, each) => ({
  code: `T${each}`,
  players: ids.slice(4 * each, 4 * each + 4),
}));
const settings = { rounds: 2, rules: {}, turnSeconds: 30, roundSeconds: 600, breakSeconds: 20 };
const apply = (state, event) => applyClubEntry(state, { event, at: 1000 });
const CROWD = [
  { kind: "found", id: "c", name: "Open club", code: "OPEN", open: true },
  ...ids.map((id) => joining(id)),
  { kind: "start", occasion: "night", settings, tables },
].reduce(apply, EMPTY_CLUB);

const viewOf = (state, here = ids) =>
  sharedView(state, { here: new Set(here), waiting: 0, tables: [], delays: { night: 0, league: 0 } });

function resultAt(state, { code, players }) {
  const seats = players.map((id, seat) => ({ id, gone: false, cardsLeft: seat }));
  const games = countGames(state, [{ table: code, entry: 80, at: 1000, winner: 0, seats }], rateGame);
  return { kind: "results", games };
}

function viewerIn(audience) {
  const updates = [];
  const viewer = { updates, send: (update) => updates.push(update) };
  audience.add(viewer);
  audience.flush(viewer);
  return viewer;
}

const heldBy = ({ updates }) =>
  JSON.parse(JSON.stringify(updates)).reduce((view, { club }) => club.view ?? applyPatch(view, club.patch), null);

test.each([
  ["a game is counted", () => viewOf(apply(CROWD, resultAt(CROWD, tables[250]))), 3000],
  ["a member is renamed", () => viewOf(apply(CROWD, { ...joining(ids[7]), kind: "rename" })), 400],
  ["a member leaves", () => viewOf(apply(CROWD, { kind: "depart", id: ids[7], status: "left" })), 400],
  ["a newcomer displaces someone", () => viewOf(apply(CROWD, joining("new", { displaces: ids[0] }))), 400],
  ["a member closes their page", () => viewOf(CROWD, ids.toSpliced(7, 1)), 100],
])("when %s in a club of 2,000, all viewers are sent the same small patch", (_, change, mostBytes) => {
  const audience = new ClubAudience();
  audience.setView(viewOf(CROWD));
  const viewers = [viewerIn(audience), viewerIn(audience)];
  const view = change();
  audience.setView(view);
  for (const viewer of viewers) audience.flush(viewer);

  const [one, other] = viewers.map(({ updates }) => updates[1]);
  expect(one.club.patch).toBe(other.club.patch);
  expect(JSON.stringify(one).length).toBeLessThan(mostBytes);
  expect(heldBy(viewers[0])).toEqual(view);
});

test("a viewer gets one update for several changes, none for no change, and the whole view after a loss", () => {
  const audience = new ClubAudience();
  audience.setView(viewOf(CROWD));
  const viewer = viewerIn(audience);
  let state = CROWD;
  for (const table of tables.slice(0, 3)) {
    state = apply(state, resultAt(state, table));
    audience.setView(viewOf(state));
  }
  audience.flush(viewer);
  audience.setView(viewOf(state));
  audience.flush(viewer);
  expect(viewer.updates.map(({ version }) => version)).toEqual([1, 2]);
  const byId = (standings) => standings.toSorted((one, other) => one.id.localeCompare(other.id));
  expect(byId(viewOfClub(heldBy(viewer), 0).night.standings)).toEqual(byId(ranked(state.night.standings)));

  audience.flush(viewer, 1);
  expect(viewer.updates[2]).toMatchObject({ version: 3, whole: true, club: { view: { logLength: state.length } } });
});

test("the client runs none of the code that folds a club's log", () => {
  const reached = new Set([normalize("src/client/index.ts")]);
  for (const file of reached) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/^(?:import|export) (?!type )[^;]*from "(\.[^"]*)"/gm)) {
      reached.add(join(dirname(file), path));
    }
  }
  expect(reached).toContain(normalize("src/club/view.ts"));
  expect(reached).not.toContain(normalize("src/club/state.ts"));
});
