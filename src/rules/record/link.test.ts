import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../../test/games.ts";
import { RecordError, recordOf } from "../../index.ts";
import { packGame, unpackGame } from "./link.ts";

const NAMES = ["Аня", "Zoë 🙂", 'a "b" / c.d', "#?%"];
const recordAt = (table) => recordOf(randomGame({ ...table, seed: "link" }), NAMES.slice(0, table.players));

test.each(TABLES)("a link carries a whole game of %j", (table) => {
  const record = { ...recordAt(table), assisted: true };
  const code = packGame(record);
  expect(code).toMatch(/^[\w.-]+$/);
  expect(unpackGame(code)).toEqual(record);
});

test("a link that is cut short anywhere is refused", () => {
  const code = packGame(recordAt(TABLES[0]));
  for (let length = 0; length < code.length; length++)
    expect(() => unpackGame(code.slice(0, length))).toThrow(RecordError);
});

test("a version 1 link opens", () => {
  const record = unpackGame(
    "1.toriIgWKJqMLbYyAfjxCUwFvheTBHNzEZXRGclDdkmuOsaPnVSQp.bFiAxFAAyFCAfFqAWGKAMFjArFLAtFYAIFoAJFgABFbAHFwANFxAzFAAZFhAEFeARFfAGFqAcFWClFyAAFTAZFiAWGCAzFFAMFUCqFyABFuAxFAArFWCRFiAvFDAKFZAgFmAwFXCcFlAoFTAjFnAtFSAfFaAuFQAhFpA.eyJwbGF5ZXJzIjpbItCQ0L3RjyIsIlpvw6sg8J-ZgiJdLCJkZWFsZXIiOjAsInJ1bGVzIjp7fX0",
  );
  expect(record).toEqual(recordAt(TABLES[0]));
});
