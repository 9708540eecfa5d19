// The full screen as rows of text: seats and pile, the log, the hand, and what is asked.
import { MAX_NAME_LENGTH } from "../../table/names.ts";
import type { TableState } from "../../table/table.ts";
import { narrateResult } from "../../text/en/narration.ts";
import { beside, fit, padEnd, paint, widthOf, wrap } from "../terminal/paint.ts";
import { drawFuse, drawHand, drawMiddle } from "./cards.ts";
import type { ScreenContent } from "./screen.ts";
import { clockNote, logLines, scoreLine, tableLines } from "./summary.ts";
import { withSign } from "./words.ts";

const FULL_WIDTH = 78;
const LEAST_HEIGHT = 20;
const NAME_WIDTH = MAX_NAME_LENGTH;
const SEATS_WIDTH = 51;
const HAND_HEIGHT = 5;
const MESSAGE_HEIGHT = 2;

const blanks = (count: number): string[] => Array.from({ length: Math.max(0, count) }, () => "");
const lastRows = (rows: string[], height: number): string[] => [...blanks(height), ...rows].slice(rows.length);
const firstRows = (rows: readonly string[], height: number): string[] => [...rows, ...blanks(height)].slice(0, height);

/** Exactly `height` rows. */
export function drawFrame(content: ScreenContent, columns: number, height: number): string[] {
  const width = Math.max(10, Math.min(FULL_WIDTH, columns - 2));
  const { game, page } = content;
  const message = messageRows(content, width);
  let rows: string[];
  if (page || !game) {
    const text = (page ?? content.intro).flatMap((line) => wrap(line, width));
    rows = [...firstRows([titleRow(content, width), "", ...text], height - message.length), ...message];
  } else if (width < FULL_WIDTH || height < LEAST_HEIGHT) {
    const table = tableLines(game, content, withSign).flatMap((line) => wrap(line, width));
    rows = [...logRows(game, content, width, height), "", ...table, ...message];
  } else {
    const seats = seatRows(game, content).map((row) => padEnd(row, SEATS_WIDTH));
    const middle = [...drawMiddle(game.view), drawFuse(game.view)];
    const above = [titleRow(content, width), "", ...beside([seats, middle], 2), divider(removedCards(game), width)];
    const below = [divider("", width), ...handRows(game, content, width), ...message];
    const room = Math.max(0, height - above.length - below.length);
    rows = [...above, ...logRows(game, content, width, room), ...below];
  }
  return lastRows(rows, height).map((row) => ` ${row}`.trimEnd());
}

function titleRow({ title }: ScreenContent, width: number): string {
  const [logo, keys] = ["DETONATOR  ", "  help · rules · quit"];
  const room = width - logo.length - keys.length;
  return paint(logo, "red", "bold") + (room > 5 ? fit(title, room) + paint(keys, "dim") : "");
}

function divider(label: string, width: number): string {
  const start = label && `── ${label} `;
  return paint(start + "─".repeat(Math.max(0, width - widthOf(start))), "dim");
}

function removedCards({ view: { removed } }: TableState): string {
  const shown = removed.slice(-10).map(withSign).join(" ");
  return shown && `Out of the game: ${removed.length > 10 ? `${removed.length - 10} cards and ` : ""}${shown}`;
}

function seatRows({ view, seats, result }: TableState, { people }: ScreenContent): string[] {
  const columns = (hand: unknown, stock: unknown, won: unknown): string =>
    String(hand).padStart(5) + String(stock).padStart(6) + String(won).padStart(4);
  const rows = view.seats.map(({ handCount, stockCount }, seat) => {
    const { name, you, note } = people[seat];
    const left = handCount + stockCount;
    const onTurn = !result && seat === view.turn;
    const row = `${onTurn ? "▸" : " "} ${fit(name, NAME_WIDTH)}${columns(handCount, stockCount, seats[seat].score)}`;
    const tags = [
      seats[seat].resigned && paint("gave up", "dim"),
      result?.winner === seat && paint("winner", "green", "bold"),
      note && paint(note, "yellow"),
      !result && left <= 2 && paint(left === 1 ? "last card!" : "2 cards left", "red"),
      you && paint("you", "dim"),
    ];
    return `${onTurn ? paint(row, "bold", "yellow") : row}  ${tags.find(Boolean) || ""}`;
  });
  return [paint(" ".repeat(NAME_WIDTH + 2) + columns("hand", "stock", "won"), "dim"), ...rows];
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
  return lastRows(rows, height);
}

function handRows(game: TableState, content: ScreenContent, width: number): string[] {
  const result = narrateResult(game, content.people);
  if (result) {
    const rows = [
      ...wrap(result, width).map((row) => paint(row, "bold", "green")),
      ...wrap(scoreLine(game, content), width),
    ];
    return firstRows(["", ...rows], HAND_HEIGHT);
  }
  if (game.view.seat !== null) return firstRows(drawHand(game.view, game.pending === null, width), HAND_HEIGHT);
  return firstRows(["", "", paint(content.shared ? "Hands are hidden." : "You are watching.", "dim")], HAND_HEIGHT);
}

function messageRows(content: ScreenContent, width: number): string[] {
  const { status, notice, prompt, page } = content;
  const said = [status, notice].flatMap((text) => (text ? wrap(text, width) : [])).map((row) => paint(row, "yellow"));
  const asked = page
    ? `Press Enter to go back to the table${prompt ? ", which is waiting for you" : ""}.`
    : (prompt ?? waitingFor(content));
  const rows = [...said, ...wrap(asked + clockNote(content), width).map((row) => paint(row, prompt ? "bold" : "dim"))];
  return lastRows(rows, Math.max(MESSAGE_HEIGHT, rows.length));
}

function waitingFor({ game, people }: ScreenContent): string {
  if (!game || game.result || game.view.turn === null || game.view.turn === game.view.seat) return "";
  const chance = game.view.legalMoves.length > 0 ? " You may jump in with your 7." : "";
  return `Waiting for ${people[game.view.turn].name}.${chance}`;
}
