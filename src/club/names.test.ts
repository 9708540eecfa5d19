import { expect, test } from "vitest";
import { namesInClub } from "./names.ts";

const members = ["Bot", "Bot 2", "Former player", "Бывший игрок 2", "Ann"].map((name) => ({ id: name, name }));
const former = [
  { id: "left", name: "Ann", status: "left" },
  { id: "erased", name: "Former player", status: "erased" },
  { id: "erased too", name: "Former player", status: "erased" },
];
const ids = [...members, ...former].map(({ id }) => id);

test.each([
  ["Former player", ["Former player", "Former player 3"]],
  ["Бывший игрок", ["Бывший игрок", "Бывший игрок 3"]],
])("names that an older server let clash are told apart, with %s for the erased", (word, erased) => {
  const names = ids.map(namesInClub({ members, former, merges: [] }, word));
  expect(names).toEqual(["Bot 3", "Bot 2", "Former player 2", "Бывший игрок 2", "Ann", "Ann 2", ...erased]);
});

test("people whom a full club has forgotten are told apart by their ids", () => {
  const names = ["0a1b2c3d4e5f6071", "ffeeddccbbaa9988"].map(
    namesInClub({ members, former, merges: [] }, "Former player"),
  );
  expect(names).toEqual(["Former player 0a1b2c", "Former player ffeedd"]);
});
