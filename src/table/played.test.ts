import { expect, test } from "vitest";
import { playedOf } from "./played.ts";

const sound = { at: 1798761600000, seat: 1, online: true, excused: false };
const read = (played) =>
  playedOf({ players: ["A", "B", "C"], bots: [null, null, { level: "easy", seed: "" }], played });

test.each(["yesterday", "1798761600000", -1, 1798761600, 8e15, null, undefined, {}])(
  "the date %j alone is unknown",
  (at) => {
    expect(read({ ...sound, at })).toEqual({ ...sound, at: null });
  },
);

test.each(["1", -1, 0.5, 2, 3, [], true])("the seat %j alone is unknown", (seat) => {
  expect(read({ ...sound, seat })).toEqual({ ...sound, seat: null });
});

test("a damaged flag is dropped, and a field of someone's own is kept", () => {
  expect(read({ ...sound, online: "yes", club: 5 })).toEqual({ ...sound, online: undefined, club: 5 });
});

test("what is no object tells nothing", () => {
  for (const played of ["x", 5, []]) expect(read(played)).toEqual({ at: null, seat: null });
  expect(read(undefined)).toEqual({ at: null });
});
