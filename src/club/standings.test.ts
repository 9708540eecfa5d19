import { expect, test } from "vitest";
import { ranked, withGameCounted, withPlayers } from "./standings.ts";

const standing = (id, points, games, cardsLeft) => ({ id, points, games, wins: 0, cardsLeft });

test("points come first, then fewer cards left per game played, and equals share a place", () => {
  const order = ranked([
    standing("unplayed", 0, 0, 0),
    standing("late", 4, 1, 3),
    standing("lost", 0, 1, 20),
    standing("steady", 4, 3, 6),
    standing("twin", 4, 2, 6),
    standing("best", 7, 3, 30),
  ]);
  expect(order.map(({ place, id }) => `${place} ${id}`)).toEqual([
    "1 best",
    "2 steady",
    "3 late",
    "3 twin",
    "5 lost",
    "6 unplayed",
  ]);
});

test("a game is counted for its people and not its bots, and can be taken back", () => {
  const seats = [
    { id: "a", points: 3, won: true, cardsLeft: 0 },
    { id: null, points: 0, won: false, cardsLeft: 2 },
    { id: "b", points: 0, won: false, cardsLeft: 5 },
  ];
  const before = [standing("b", 4, 1, 1)];
  const after = withGameCounted(before, { seats }, 1);
  expect(after).toEqual([standing("b", 4, 2, 6), { ...standing("a", 3, 1, 0), wins: 1 }]);
  expect(withGameCounted(after, { seats }, -1)).toEqual(withPlayers(before, ["a", null, "b"]));
});
