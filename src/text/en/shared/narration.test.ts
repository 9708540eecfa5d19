import { expect, test } from "vitest";
import { narration } from "./narration.ts";

const who = (seat) => ({ name: ["Ada", "Ben"][seat], you: seat === 0 });

test.each([
  [{ seat: 1, card: "9C", effect: "beat" }, "Ben lays 9C."],
  [{ seat: 0, card: "9C", effect: "lead" }, "You lead 9C."],
  [
    { seat: 1, card: "2C", effect: "penalty", drew: true, emptiedDeck: true, tookUp: [{ seat: 1, count: 1 }] },
    "Ben pays the penalty with 2C and draws a card. The deck is gone. Ben takes up 1 card.",
  ],
  [
    { seat: 1, card: "7C", effect: "detonate", blast: { target: 0, count: 6, starter: "KH" } },
    "Ben detonates with 7C and sends 6 cards to you. The new pile starts with KH.",
  ],
  [
    { seat: 0, card: "7C", effect: "detonate", jumped: true, blast: { target: 1, count: 5, starter: null } },
    "You jump in with 7C and send 5 cards to Ben. The card fired leaves the game.",
  ],
])("%j is told as %j", (move, text) => {
  expect(narration.move(move, who, String)).toBe(text);
});
