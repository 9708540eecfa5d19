import { utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { type Card, isCard } from "../cards.ts";
import { isSeat } from "../deal.ts";
import { faultIn, RecordError } from "../errors.ts";
import type { Fault } from "../faults.ts";
import { createGame, type Game, play, timeline } from "../game.ts";
import { type Rules, rulesInForce } from "../house-rules.ts";
import type { Move } from "../moves.ts";
import { isTextList } from "../shape.ts";
import { formatJson, formatMember, parseJson } from "./json.ts";
import { automaticMoves } from "./later-fields.ts";

const RECORD_VERSION = 1;
const MB = 1024 * 1024;
/** For the names, and the fields that are the user's own. Play adds to neither. */
const MAX_OWN_BYTES = MB;
/** Room for those and the longest game, however `formatRecord` spaces them. */
export const MAX_RECORD_BYTES: number = 2 * MB;
const MAX_NESTING = 32;

/** One game, finished or not. Fields that this release does not know are kept as they are, on moves and bots too. */
export interface GameRecord {
  format: "detonator";
  version: typeof RECORD_VERSION;
  players: string[];
  dealer: number;
  rules: Rules;
  /** The whole pack, top card first. */
  deck: Card[];
  moves: Move[];
  /** For each seat, the bot that played it, or null for a person. */
  bots?: ({ level: string; seed: string } | null)[];
  /** The version of the bots at the deal, if one of them uses the networks. It is kept as it was read. */
  botsVersion?: unknown;
  /** A hint, a take-back or a deal seen before helped a player. */
  assisted?: boolean;
  /** The seats that gave up. */
  resigned?: number[];
  /** The game was played at a club's table, where neither those who gave up nor those `absent` at the end can win. */
  clubScoring?: { absent: readonly number[] };
  /** The numbers, from 1, of the moves that a clock or a stand-in made. Anything else under this name is kept and ignored. */
  automatic?: number[];
}

const tidy = (text: string): string => text.normalize("NFKC").trim().toUpperCase();

// Whether a text names a card, and what `rules` holds, is left to the rules, whose errors say more.
const cardSchema = v.pipe(
  v.string(),
  v.transform((text) => (isCard(text) ? text : (tidy(text) as Card))),
);

const moveSchema = v.object({ seat: v.number(), card: cardSchema, target: v.optional(v.number()) });

const recordSchema = v.object({
  format: v.fallback(v.literal("detonator"), "detonator"), // Checked first, in any letter case.
  version: v.literal(RECORD_VERSION),
  players: v.array(v.string()),
  dealer: v.number(),
  rules: v.nullish(v.any(), () => ({})),
  deck: v.array(cardSchema),
  moves: v.array(moveSchema),
  bots: v.optional(v.array(v.nullable(v.object({ level: v.string(), seed: v.string() })))),
  assisted: v.optional(v.boolean()),
  resigned: v.optional(v.array(v.number())),
});

// No UTF-16 unit takes more than three bytes, so most texts need no counting.
const isOver = (text: string, bytes: number): boolean =>
  text.length * 3 > bytes && (text.length > bytes || utf8ToBytes(text).length > bytes);

function checkLength(text: string): void {
  if (isOver(text, MAX_RECORD_BYTES)) {
    throw new RecordError("record-too-large", { kind: "record-too-large", megabytes: MAX_RECORD_BYTES / MB });
  }
}

/** Reads a record and checks every move against the rules. Throws RecordError. */
export function parseRecord(text: string): GameRecord {
  if (typeof text !== "string") throw new RecordError("bad-record", { kind: "record-not-text" });
  checkLength(text);
  let data: unknown;
  try {
    data = parseJson(text);
  } catch (error) {
    const detail = text.trim() === "" ? null : (error as Error).message;
    throw new RecordError("bad-record", { kind: "record-not-json", detail });
  }
  return checkRecord(data).record;
}

/** The gate from any value to a trusted record, with the game that it replays to. */
export function checkRecord(data: unknown): { record: GameRecord; game: Game } {
  const { format, version } = (data ?? {}) as Partial<Record<string, unknown>>;
  if (typeof format !== "string" || tidy(format) !== "DETONATOR") {
    throw new RecordError("bad-record", { kind: "not-a-record" });
  }
  if (typeof version === "number" && version > RECORD_VERSION) {
    throw new RecordError("newer-record", { kind: "newer-record", version });
  }
  if (nestsPast(data, MAX_NESTING)) {
    throw new RecordError("bad-record", { kind: "record-too-deep", levels: MAX_NESTING });
  }
  const parsed = v.safeParse(recordSchema, data, { abortEarly: true });
  if (!parsed.success) throw shapeError(parsed.issues[0]);
  const record = overlay(data as GameRecord, parsed.output);
  if (isOver(ownText(record), MAX_OWN_BYTES)) {
    throw new RecordError("record-too-large", { kind: "own-fields-too-large", megabytes: MAX_OWN_BYTES / MB });
  }
  const game = replayRecord(record);
  if (record.bots && record.bots.length !== record.players.length) {
    throw new RecordError("bad-record", { kind: "bots-not-one-a-seat" });
  }
  if (record.resigned?.some((seat) => !isSeat(seat, record.players.length))) {
    throw new RecordError("bad-record", { kind: "resigned-not-seated" });
  }
  return { record, game };
}

/** The tidied fields of `known`, among all those of `whole`. */
const overlay = (whole: GameRecord, known: GameRecord): GameRecord => ({
  ...whole,
  ...known,
  moves: known.moves.map((move, index) => ({ ...whole.moves[index], ...move })),
  ...(known.bots && { bots: known.bots.map((bot, seat) => bot && { ...whole.bots?.[seat], ...bot }) }),
});

/** All that is in a record but the game itself, as JSON. */
function ownText(record: GameRecord): string {
  const { format, version, dealer, rules, deck, moves, bots, assisted, resigned, ...own } = record;
  if (automaticMoves(record)) delete own.automatic;
  let text = formatJson([own, ...(bots ?? []).filter(Boolean)]);
  for (const move of moves) {
    for (const name of Object.keys(move)) {
      if (!Object.hasOwn(moveSchema.entries, name)) text += `,${JSON.stringify(name)}:${formatMember(move, name)}`;
    }
  }
  return text;
}

function nestsPast(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsPast(inner, levels - 1));
}

function shapeError(issue: v.BaseIssue<unknown>): RecordError {
  const path = (issue.path ?? []).map((step) => step.key);
  const moveNumber = path[0] === "moves" && path.length > 1 ? Number(path[1]) + 1 : undefined;
  const field = path.slice(moveNumber ? 2 : 0).join(".");
  const { input: given, expected } = issue;
  const fault: Fault =
    given === undefined
      ? { kind: "record-lacks-field", field, moveNumber }
      : { kind: "record-field-wrong", field, moveNumber, given, expected: String(expected).toLowerCase() };
  return new RecordError("bad-record", fault, moveNumber);
}

/** The game after a record's last move. Throws RecordError. */
export function replayRecord({ players, dealer, rules, deck, moves }: GameRecord): Game {
  let game: Game | undefined;
  try {
    game = createGame({ players: players.length, dealer, rules, deck });
    for (const move of moves) game = play(game, move);
    return game;
  } catch (error) {
    const cause = faultIn(error);
    if (!game) throw new RecordError("bad-record", { kind: "record-not-dealt", cause });
    const moveNumber = game.moveCount + 1;
    const { seat, card } = moves[game.moveCount];
    if (!isCard(card)) {
      throw new RecordError("bad-record", { kind: "record-lays-non-card", moveNumber, given: card }, moveNumber);
    }
    throw new RecordError("illegal-record", { kind: "record-move-illegal", moveNumber, seat, card, cause }, moveNumber);
  }
}

export function recordOf(game: Game, players: readonly string[]): GameRecord {
  const { dealer, rules, deck } = game.deal;
  if (!isTextList(players) || players.length !== game.deal.players) {
    throw new RecordError("bad-record", { kind: "record-names-wrong" });
  }
  return {
    format: "detonator",
    version: RECORD_VERSION,
    players: [...players],
    dealer,
    rules: Object.fromEntries(rulesInForce(rules).map((name) => [name, true])),
    deck: [...deck],
    moves: timeline(game).flatMap(({ lastMove }) => (lastMove ? [{ ...lastMove }] : [])),
  };
}

/** JSON with one field a line and one move a line. Throws RecordError rather than write what could not be read. */
export function formatRecord(record: GameRecord): string {
  const { moves, ...head } = checkRecord(record).record;
  const fields = Object.keys(head).flatMap((name) => {
    const value = formatMember(head, name);
    return value === undefined ? [] : `  ${JSON.stringify(name)}: ${value},\n`;
  });
  const lines = moves.map((move) => `\n    ${formatJson(move)}`);
  const text = `{\n${fields.join("")}  "moves": [${lines.join(",")}\n  ]\n}\n`;
  checkLength(text);
  return text;
}
