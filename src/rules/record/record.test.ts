import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecord, parseRecord, RecordError, recordOf, replayRecord, winnerOf } from "../../index.ts";

const stored = readFileSync(new URL("../../../test/fixtures/record-v1.json", import.meta.url), "utf8");
const record = JSON.parse(stored);
const changed = (fields) => JSON.stringify({ ...record, ...fields });
const withThirdMove = (move) => changed({ moves: record.moves.with(2, move) });

test("a stored record of version 1 opens whole", () => {
  const game = replayRecord(parseRecord(stored));
  expect([game.moveCount, winnerOf(game)]).toEqual([142, 2]);
  expect(parseRecord(stored)).toEqual(record);
  expect(formatRecord(parseRecord(stored))).toBe(stored.replaceAll("\r", ""));
});

test.each([
  ["a byte-order mark", `\ufeff${stored}`],
  ["CRLF", stored.replace(/\r?\n/g, "\r\n")],
  ["cards in small letters, with spaces", stored.replace(/"(\w{2,3})"/g, (all, word) => smallCard(word) ?? all)],
  ["full-width letters", stored.replaceAll('"JH"', '"ＪＨ"')],
  ["its format in capitals", changed({ format: "Detonator " })],
  ["padding up to the limit", stored + " ".repeat(2 * 1024 * 1024 - Buffer.byteLength(stored))],
])("it reads the same with %s", (_, text) => {
  expect(parseRecord(text)).toEqual(record);
});

function smallCard(word) {
  return record.deck.includes(word) ? `" ${word.toLowerCase()} "` : null;
}

test("fields that this release does not know are kept", () => {
  const event = { name: "Club night" };
  expect(JSON.parse(formatRecord(parseRecord(changed({ event }))))).toEqual({ ...record, event });
});

test("a record needs no moves and no rules", () => {
  const deck = record.deck.filter((card) => !card.startsWith("X"));
  const bare = parseRecord(changed({ deck, moves: [], rules: undefined }));
  expect(parseRecord(formatRecord(bare))).toMatchObject({ moves: [], rules: {} });
});

test("no record is made that could not be read", () => {
  expect(() => recordOf(replayRecord(record), ["One", "Two"])).toThrow("one name a player");
});

test.each([
  ["not text", record, "bad-record", "as text"],
  ["empty", " \n", "bad-record", "it is empty"],
  ["cut short", stored.slice(0, 900), "bad-record", "not valid JSON"],
  ["null", "null", "bad-record", "not a Detonator record"],
  ["of another format", changed({ format: "chess" }), "bad-record", "not a Detonator record"],
  ["newer", changed({ version: 2, deck: null }), "newer-record", "needs a newer release"],
  ["without a version", changed({ version: undefined }), "bad-record", 'no "version"'],
  ["over 1 MB", changed({ note: "x".repeat(1024 * 1024) }), "record-too-large", "1 MB"],
  ["over 1 MB in bytes alone", changed({ note: "я".repeat(600_000) }), "record-too-large", "1 MB"],
  ["deeply nested", stored.replace("{", `{"a":${"[".repeat(9999)}${"]".repeat(9999)},`), "bad-record", "32 levels"],
  ["for one player", changed({ players: ["Solo"] }), "bad-record", "2 to 4 players"],
  ["with a number for a name", changed({ players: ["A", "B", 3] }), "bad-record", 'has 3 as "players.2"'],
  ["with a dealer out of range", changed({ dealer: 3 }), "bad-record", "from 0 to 2"],
  ["with an unknown rule", changed({ rules: { wild: true } }), "bad-record", 'Unknown rule "wild"'],
  ["with false for rules", changed({ rules: false }), "bad-record", "must be an object"],
  ["without a deck", changed({ deck: undefined }), "bad-record", 'no "deck"'],
  ["with a card missing", changed({ deck: record.deck.slice(1) }), "bad-record", `missing ${record.deck[0]}`],
  ["with too few bots", changed({ bots: [null] }), "bad-record", "one entry a player"],
  ["where a stranger resigned", changed({ resigned: [3] }), "bad-record", "not at the table"],
  ["with a move that has no card", withThirdMove({ seat: 0 }), "bad-record", 'Move 3 of the record has no "card"', 3],
  ["with a move of no card", withThirdMove({ seat: 0, card: "JH." }), "bad-record", '"JH.", which is not a card', 3],
  ["with a number in quotes", changed({ dealer: "1" }), "bad-record", 'the text "1" as "dealer" (expected: number)'],
  ["with null for a move", withThirdMove(null), "bad-record", "Move 3 of the record has null", 3],
  ["with an illegal move", withThirdMove(record.moves[0]), "illegal-record", "Move 3 (seat", 3],
  ["that goes on", changed({ moves: [...record.moves, record.moves[0]] }), "illegal-record", "game is over", 143],
])("a record that is %s is refused, with its cause", (_, text, code, cause, moveNumber) => {
  expect(() => parseRecord(text)).toThrow(
    expect.objectContaining({ name: "RecordError", code, moveNumber, message: expect.stringContaining(cause) }),
  );
});

test("whatever stands in a field, the record opens or the error is ours and safe to print", () => {
  const field = fc.constantFrom(...Object.keys(record), "resigned");
  const junk = fc.oneof(fc.jsonValue(), fc.constantFrom("\u001b[2J", "\u009b2J", { "\u001b[2J": true }));
  const spoilt = fc.oneof(
    fc.tuple(field, junk).map(([name, value]) => changed({ [name]: value })),
    fc
      .tuple(fc.constantFrom("seat", "card", "target"), junk)
      .map(([name, value]) => withThirdMove({ ...record.moves[2], [name]: value })),
    fc.nat(stored.length).map((at) => `${stored.slice(0, at)}\u001b${stored.slice(at)}`),
  );
  fc.assert(
    fc.property(spoilt, (text) => {
      try {
        return parseRecord(text).format === "detonator";
      } catch (error) {
        return error instanceof RecordError && !/\p{Cc}/u.test(error.message);
      }
    }),
    { seed: 7, numRuns: 1000 },
  );
});
