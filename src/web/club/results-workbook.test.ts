import { readXlsx } from "hucre/xlsx";
import { expect, test } from "vitest";
import { clubResults } from "../../text/en/page/club-results.ts";
import { resultsWorkbook } from "./results-workbook.ts";

const at = Date.UTC(2026, 4, 1, 19, 30);
const game = (number, rival, changes) => ({
  number,
  at,
  tournament: null,
  rated: rival !== null,
  voided: false,
  seats: [
    { id: "ann", won: true, gone: false, points: 2, cardsLeft: 0 },
    { id: rival, won: false, gone: number === 1, points: 0, cardsLeft: 6 },
  ],
  ...changes,
});
const standings = [{ id: "ann", place: 1, points: 2, games: 1, wins: 1, cardsLeft: 0 }];

async function rowsOf(games, nameOf) {
  const file = await resultsWorkbook({ standings, games, nameOf }, clubResults);
  const { sheets } = await readXlsx(new Uint8Array(await file.arrayBuffer()));
  return sheets.map(({ rows }) => rows.slice(1));
}

test("each seat has a row, and games that the standings leave out give no points", async () => {
  const night = { tournament: { occasion: "night", number: 3, round: 1 } };
  const games = [game(1, "bob", night), game(2, "bob", { voided: true }), game(3, null)];
  const [table, seats] = await rowsOf(games, (id) => ({ ann: "Аня", bob: "Bob" })[id] ?? "Bot");
  const ended = new Date(at);
  expect(table).toEqual([[1, "Аня", 2, 1, 1, 0, "ann"]]);
  expect(seats).toEqual([
    [1, ended, "Night 3", 1, 1, "Аня", "Won", 2, 0, null, "ann"],
    [1, ended, "Night 3", 1, 2, "Bob", "Left", 0, 6, null, "bob"],
    [2, ended, null, null, 1, "Аня", "Won", 0, 0, "Voided", "ann"],
    [2, ended, null, null, 2, "Bob", "Lost", 0, 6, "Voided", "bob"],
    [3, ended, null, null, 1, "Аня", "Won", 0, 0, "Played with a bot", "ann"],
    [3, ended, null, null, 2, "Bot", "Lost", 0, 6, "Played with a bot", null],
  ]);
});

test.each(["Fay 007", "007", "=1+1", "May 1", "1e5", "true", 'a;b,"c"', "<b>&amp;", "_x0041_"])(
  "the name %s stays text",
  async (name) => {
    const [[standing]] = await rowsOf([], () => name);
    expect(standing[1]).toBe(name);
  },
);

test("a name that is a spreadsheet's error value does not become one", async () => {
  const file = await resultsWorkbook({ standings, games: [], nameOf: () => "#N/A" }, clubResults);
  const { sheets } = await readXlsx(new Uint8Array(await file.arrayBuffer()));
  expect(sheets[0].rows[1][1]).toBe("#N/A ");
});
