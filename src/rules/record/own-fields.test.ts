import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRecord, parseRecord } from "../../index.ts";
import { carryOver } from "./carry-over.ts";
import { formatJson, parseJson } from "./json.ts";

const record = JSON.parse(readFileSync("test/fixtures/record-v1.json", "utf8"));
const opening = { ...record, moves: [] };
const withFields = (fields, base = record) => JSON.stringify(base).replace("{", `{${fields},`);
const MB = 1024 * 1024;

test.each([
  "12345678901234567890",
  "9007199254740993",
  "-0",
  "1500.0",
  "1e999",
  "0.1000000000000000000001",
  '[1,{"deep":[12345678901234567891,"12345678901234567892","\\"1.0\\\\",2E+3]}]',
])("%s is written as it was read, wherever it stands", (value) => {
  const text = withFields(`"id":${value}`)
    .replace('{"seat"', `{"note":${value},"seat"`)
    .replace('{"level"', `{"rating":${value},"level"`);
  const written = formatRecord({ ...parseRecord(text), event: "Club night" });
  for (const field of [`"id": ${value},`, `"note":${value},`, `"rating":${value},`]) expect(written).toContain(field);
  expect(formatRecord(parseRecord(written))).toBe(written);
});

test("a long number is a number to a program, which may change it", () => {
  const read = parseRecord(withFields('"id":12345678901234567890'));
  expect(read.id).toBe(Number("12345678901234567890"));
  expect(formatRecord({ ...read, id: 7 })).toContain('"id": 7,');
  expect(formatRecord({ ...read, id: 2n ** 64n })).toContain('"id": 18446744073709551616,');
});

test.each(["__proto__", "constructor", "prototype", "toJSON"])("a field called %s is kept like any other", (name) => {
  const read = parseRecord(withFields(`"${name}":{"assisted":1}`, { ...record, assisted: undefined }));
  expect(read.assisted).toBeUndefined();
  expect(formatRecord(read)).toContain(`"${name}": {"assisted":1},`);
});

test("other values are written as JSON.stringify writes them", () => {
  fc.assert(
    fc.property(fc.anything({ withDate: true, withSparseArray: true }), (value) => {
      const text = JSON.stringify([value]);
      expect([formatJson([value]), formatJson(parseJson(text))]).toEqual([text, text]);
    }),
    { seed: 4, numRuns: 300 },
  );
});

test.each([
  ["one long note", (room) => `"note":"${"x".repeat(room - 10)}"`],
  [
    "many small fields",
    (room) => Array.from({ length: room / 10 - 1 }, (_, n) => `"${10 ** 5 + n}":0`.replace("1", "")).join(),
  ],
])("a save of 1 MB with %s can be played to its end, and still opens", (_, fields) => {
  const text = withFields(fields(MB - Buffer.byteLength(JSON.stringify(opening))), opening);
  expect(MB - Buffer.byteLength(text)).toBeLessThan(20);
  const finished = formatRecord(carryOver(parseRecord(text), record));
  expect(finished.length).toBeGreaterThan(MB);
  expect(parseRecord(finished).moves).toEqual(record.moves);
});

test("what could not be read is not written", () => {
  const note = "x".repeat(MB);
  const noted = record.moves.with(0, { ...record.moves[0], note });
  const circular = { ...record };
  circular.self = circular;
  expect(() => formatRecord({ ...record, note })).toThrow("limit of 1 MB");
  expect(() => formatRecord({ ...record, moves: noted })).toThrow("limit of 1 MB");
  expect(() => formatRecord({ ...record, moves: record.moves.slice(1) })).toThrow("Move 1");
  expect(() => formatRecord(circular)).toThrow("32 levels");
});

test("a move keeps its note until it, or one before it, is taken back", () => {
  const [first, second, third, other] = record.moves;
  const earlier = { ...record, moves: [first, second, third].map((move, note) => ({ ...move, note })) };
  const notes = (...moves) => carryOver(earlier, { ...record, moves }).moves.map(({ note }) => note);
  expect(notes(first, second, third, other)).toEqual([0, 1, 2, undefined]);
  expect(notes(first)).toEqual([0]);
  expect(notes(first, other, third)).toEqual([0, undefined, undefined]);
});
