// A whole game in the fragment of a link: "1." + deck + "." + moves + "." + the rest of the record.
import { type Card, fullPack } from "../cards.ts";
import { RecordError } from "../errors.ts";
import { makeMove } from "../moves.ts";
import { automaticMoves, clubScoringOf } from "./later-fields.ts";
import { checkRecord, type GameRecord, MAX_RECORD_BYTES } from "./record.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const PACK = fullPack(true);

const cardDigit = (card: Card): string => DIGITS[PACK.indexOf(card)];
const cardOf = (digit: string): Card => PACK[DIGITS.indexOf(digit)];

/** A card is one letter. A move is its card and a letter for its seat and target. */
export function packGame(record: GameRecord): string {
  const { players, dealer, rules, deck, moves, bots, assisted, resigned } = record;
  const botsVersion = typeof record.botsVersion === "string" ? record.botsVersion : undefined;
  const automatic = automaticMoves(record)?.length ? record.automatic : undefined;
  const clubScoring = clubScoringOf(record);
  const laid = moves.map(({ seat, card, target = -1 }) => cardDigit(card) + DIGITS[seat * 5 + target + 1]);
  const rest = new TextEncoder().encode(
    JSON.stringify({ players, dealer, rules, bots, botsVersion, assisted, resigned, automatic, clubScoring }),
  );
  const base64Url = btoa(Array.from(rest, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return ["1", deck.map(cardDigit).join(""), laid.join(""), base64Url].join(".");
}

/** Throws RecordError. */
export function unpackGame(code: string): GameRecord {
  const [version, deck = "", laid = "", base64Url = ""] = code.slice(0, MAX_RECORD_BYTES).split(".");
  let rest: object;
  try {
    const binary = atob(base64Url.replaceAll("-", "+").replaceAll("_", "/"));
    rest = JSON.parse(new TextDecoder().decode(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
  } catch {
    throw new RecordError("bad-record", { kind: "link-damaged" });
  }
  const moves = (laid.match(/../g) ?? []).map(([card, digit]) => {
    const place = DIGITS.indexOf(digit);
    return makeMove(Math.floor(place / 5), cardOf(card), place % 5 === 0 ? undefined : (place % 5) - 1);
  });
  return checkRecord({ format: "detonator", ...rest, version: Number(version), deck: [...deck].map(cardOf), moves })
    .record;
}
