import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { exportFiles, readGameFile } from "./game-file.ts";

const read = (text) => readGameFile(new Blob([text]));

test("an export past the limit is split into files that each fit, and together hold everything", async () => {
  const { games } = await read(readFileSync("test/fixtures/my-games-v1.json", "utf8").replaceAll("Ada", "Ада"));
  const texts = games.map(({ text }) => text);
  const [whole] = exportFiles(texts, ["seen"]);
  const bytes = Buffer.byteLength(whole);
  expect(exportFiles(texts, ["seen"], bytes)).toEqual([whole]);

  const files = exportFiles(texts, ["seen"], bytes - 1);
  expect(files.map((file) => Buffer.byteLength(file) < bytes)).toEqual([true, true]);
  const parts = await Promise.all(files.map(read));
  expect(parts.flatMap((part) => part.games.map(({ text }) => text))).toEqual(texts);
  expect(parts.flatMap((part) => part.seenDeals)).toEqual(["seen"]);
});
