import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { thrownText } from "../../test/faults.ts";
import { createGame, DetonatorError } from "../index.ts";
import { parseRecord } from "../rules/record/record.ts";
import { errorText } from "./error-text.ts";
import { errors as russian } from "./ru/shared/errors.ts";

const record = JSON.parse(readFileSync(new URL("../../test/fixtures/record-v1.json", import.meta.url), "utf8"));

test.each([
  [
    { dealer: [], rules: {} },
    'The record has a list as "dealer" (expected: number).',
    'В записи в поле "dealer" стоит список (ожидается число).',
  ],
  [
    { deck: [...record.deck, "2C"] },
    "The record cannot be dealt. The deck holds 2C twice.",
    "По этой записи нельзя сдать карты. Карта 2C встречается в колоде дважды.",
  ],
  [
    { moves: [{ seat: 9, card: "2C" }] },
    'Move 1 (seat 9 lays "2C") is illegal. Only a player at the table can lay a card.',
    'Ход 1 (место 9 кладёт "2C") нарушает правила. Положить карту может только игрок за столом.',
  ],
])("a fault and its cause are told in the reader's language (%#)", (change, inEnglish, inRussian) => {
  const read = () => parseRecord(JSON.stringify({ ...record, ...change }));
  expect(thrownText(read)).toBe(inEnglish);
  expect(thrownText(read, russian)).toBe(inRussian);
});

test("a programmer's fault is in English for every reader", () => {
  expect(thrownText(() => parseRecord(7), russian)).toBe("A record must be given as text.");
});

test("an error with no fault keeps its message", () => {
  expect(errorText(new DetonatorError("usage", "Нет такого файла."), russian)).toBe("Нет такого файла.");
});

test("an error that leaves the library has its English in its stack too", () => {
  const message = 'A game needs 2 to 4 players, not "$&".';
  expect(() => createGame({ players: "$&" })).toThrow(
    expect.objectContaining({ name: "SetupError", message, stack: expect.stringContaining(message) }),
  );
});
