// The full screen as rows of text: seats and pile, the log, the hand, and what is asked.

import { cardsLeft, isNearlyOut, turnKind } from "../../rules/facts.ts";
import { seatOnTurn, type TableState } from "../../table/table.ts";
import { t } from "../language/languages.ts";
import { beside, fit, padEnd, paint, widthOf, wrap } from "../terminal/paint.ts";
import { drawFuse, drawHand, drawMiddle, middleWidth } from "./cards.ts";
import type { ScreenContent } from "./screen.ts";
import { clockNote, logLines, resultLine, scoreLine, settledLines, tableLines } from "./summary.ts";
import { withSign } from "./words.ts";

const FULL_WIDTH = 78;
const LEAST_HEIGHT = 20;
const TAG_WIDTH = 12;
const HAND_HEIGHT = 5;
const MESSAGE_HEIGHT = 2;

const blanks = (count: number): string[] => Array.from({ length: Math.max(0, count) }, () => "");
const lastRows = (rows: string[], height: number): string[] => [...blanks(height), ...rows].slice(rows.length);
const firstRows = (rows: readonly string[], height: number): string[] => [...rows, ...blanks(height)].slice(0, height);

const widthFor = (columns: number): number => Math.max(10, Math.min(FULL_WIDTH, columns - 2));
const pageRows = (page: readonly string[], width: number): string[] =>
  page.flatMap((item) => item.split("\n")).flatMap((line) => wrap(line, width));

/** The rows of a page that there is no room for, under the title and over the message. */
export function rowsBelow(content: ScreenContent, columns: number, height: number): string[] {
  const width = widthFor(columns);
  if (!content.page) return [];
  return pageRows(content.page, width).slice(Math.max(height - 2 - messageRows(content, width, true).length, 1));
}

/** Exactly `height` rows. */
export function drawFrame(content: ScreenContent, columns: number, height: number): string[] {
  const width = widthFor(columns);
  const { game, page } = content;
  const message = messageRows(content, width, rowsBelow(content, columns, height).length > 0);
  let rows: string[];
  if (page || !game) {
    const text = pageRows(page ?? content.intro, width);
    rows = [...firstRows([titleRow(content, width), "", ...text], height - message.length), ...message];
  } else if (width < FULL_WIDTH || height < LEAST_HEIGHT) {
    const table = tableLines(game, content, withSign).flatMap((line) => wrap(line, width));
    rows = [...logRows(game, content, width, height), "", ...table, ...message];
  } else {
    const seats = seatRows(game, content, FULL_WIDTH - 2 - middleWidth());
    const middle = [...drawMiddle(game.view), drawFuse(game.view)];
    const above = [titleRow(content, width), "", ...beside([seats, middle], 2), divider(removedCards(game), width)];
    const below = [divider("", width), ...handRows(game, content, width), ...message];
    const room = Math.max(0, height - above.length - below.length);
    rows = [...above, ...logRows(game, content, width, room), ...below];
  }
  return lastRows(rows, height).map((row) => ` ${row}`.trimEnd());
}

function titleRow({ title }: ScreenContent, width: number): string {
  const [logo, keys] = [`${t.screen.logo}  `, `  ${t.screen.keys}`];
  const room = width - logo.length - keys.length;
  return paint(logo, "red", "bold") + (room > 5 ? fit(title, room) + paint(keys, "dim") : "");
}

function divider(label: string, width: number): string {
  const start = label && `── ${label} `;
  return paint(start + "─".repeat(Math.max(0, width - widthOf(start))), "dim");
}

function removedCards({ view: { removed } }: TableState): string {
  const shown = removed.slice(-10).map(withSign).join(" ");
  return shown && t.screen.removed(shown, Math.max(0, removed.length - 10));
}

function seatRows(game: TableState, { people }: ScreenContent, width: number): string[] {
  const { view, seats, result } = game;
  const { columns: headings, tags } = t.screen;
  const columns = (cells: readonly (string | number)[]): string =>
    cells.map((cell, column) => String(cell).padStart(headings[column].length + 1)).join("");
  const nameWidth = width - 2 - columns(headings).length - 2 - TAG_WIDTH;
  const rows = view.seats.map(({ handCount, stockCount }, seat) => {
    const { name, you, note } = people[seat];
    const onTurn = seat === seatOnTurn(game);
    const row = `${onTurn ? "▸" : " "} ${fit(name, nameWidth)}${columns([handCount, stockCount, seats[seat].score])}`;
    const tag = [
      seats[seat].resigned && paint(tags.gaveUp, "dim"),
      result?.winner === seat && paint(tags.winner, "green", "bold"),
      note && paint(note, "yellow"),
      !result && isNearlyOut(view, seat) && paint(t.screen.nearlyOut(cardsLeft(view, seat)), "red"),
      you && paint(tags.you, "dim"),
    ].find(Boolean);
    return `${onTurn ? paint(row, "bold", "yellow") : row}  ${tag || ""}`;
  });
  return [paint(" ".repeat(nameWidth + 2) + columns(headings), "dim"), ...rows].map((row) => padEnd(row, width));
}

/** The latest round of moves stands out from those before it, and detonations most of all. */
function logRows(game: TableState, content: ScreenContent, width: number, height: number): string[] {
  const { history } = game.view;
  const lines = logLines(game, content, withSign, Math.max(0, history.length - height));
  const rows = lines.flatMap((line, place) => {
    const age = lines.length - place;
    const inks =
      age > game.seats.length ? (["dim"] as const) : history.at(-age)?.blast ? (["red", "bold"] as const) : [];
    return wrap(line, width).map((row) => paint(row, ...inks));
  });
  return lastRows([...rows, ...settledLines(game).flatMap((line) => wrap(line, width))], height);
}

function handRows(game: TableState, content: ScreenContent, width: number): string[] {
  const result = resultLine(game, content.people);
  if (result) {
    const rows = [
      ...wrap(result, width).map((row) => paint(row, "bold", "green")),
      ...wrap(scoreLine(game, content), width),
    ];
    return firstRows(["", ...rows], HAND_HEIGHT);
  }
  if (game.view.seat !== null) return firstRows(drawHand(game.view, game.pending === null, width), HAND_HEIGHT);
  return firstRows(["", "", paint(content.shared ? t.screen.handsHidden : t.screen.watching, "dim")], HAND_HEIGHT);
}

function messageRows(content: ScreenContent, width: number, more: boolean): string[] {
  const { announcement, status, notice, prompt, page, people } = content;
  const said = [announcement, status, notice]
    .flatMap((text) => (text ? wrap(text, width) : []))
    .map((row) => paint(row, "yellow"));
  const asked = page
    ? t.screen[more ? "turnPage" : "leavePage"](prompt !== null && people.length > 0 && !content.game?.result)
    : (prompt ?? waitingFor(content));
  const rows = [...said, ...wrap(asked + clockNote(content), width).map((row) => paint(row, prompt ? "bold" : "dim"))];
  return lastRows(rows, Math.max(MESSAGE_HEIGHT, rows.length));
}

function waitingFor({ game, people }: ScreenContent): string {
  const seat = game && seatOnTurn(game);
  if (!game || seat === null || seat === game.view.seat) return "";
  const waiting = t.screen.waitingFor(people[seat].name);
  return turnKind(game.view) === "may-jump-in" ? `${waiting} ${t.screen.mayJumpIn}` : waiting;
}
