// A club's games for a spreadsheet.
import { csvFormatRow } from "d3-dsv";
import type { ClubGame } from "./game.ts";

const COLUMNS = [
  ...["game", "ended_utc", "season", "occasion", "occasion_number", "round", "rated", "voided"],
  ...["seat", "player_id", "name", "won", "left", "points", "cards_left"],
];

const WORDS_ONLY = /^\p{L}[\p{L}\p{M} .,'"_-]*$/u;
const TRUTH_VALUE = /^(true|false|истина|ложь)$/i;

/**
 * A spreadsheet takes `=1+1` for a formula, `007` for a number and `May 1` for a date, even in quotes. A text constant
 * is the one form that it shows unchanged. Where Excel splits lines at semicolons, no piece may begin with the name's own
 * characters, so the constant is broken after each.
 */
function asText(text: string): string {
  if (WORDS_ONLY.test(text) && !TRUTH_VALUE.test(text)) return text;
  return `="${text.replaceAll('"', '""').replaceAll(";", ';"&"')}"`;
}

const lineOf = (cells: (string | number | null | undefined)[]): string =>
  `${csvFormatRow(cells.map((cell) => String(cell ?? "")))}\r\n`;

/** One row a seat. A bot's has no id and no name. */
export function resultsCsv(games: readonly ClubGame[], nameOf: (id: string) => string): string {
  const lines = games.flatMap(({ number, at, season, tournament, rated, voided, seats }) => {
    const ended = new Date(at).toISOString().slice(0, 19).replace("T", " ");
    const game = [number, ended, season, tournament?.occasion, tournament?.number, tournament?.round, +rated, +voided];
    return seats.map(({ id, won, gone, points, cardsLeft }, seat) => {
      const who = id === null ? [null, null] : [asText(id), asText(nameOf(id))];
      return lineOf([...game, seat + 1, ...who, +won, +gone, points, cardsLeft]);
    });
  });
  // Without the byte order mark, Excel reads the file in the system's legacy encoding.
  return `\uFEFF${lineOf(COLUMNS)}${lines.join("")}`;
}
