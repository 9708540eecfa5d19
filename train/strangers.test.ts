import { expect, test } from "vitest";
import { ALL_LEARNED } from "../src/bots/belief/styles.ts";
import { Rng } from "../src/bots/rng.ts";
import { ActionDistribution } from "../src/bots/search/models.ts";
import { makeAction, writeActions } from "../src/rules/action.ts";
import { SEVEN } from "../src/rules/cards.ts";
import { visiblePosition } from "../src/rules/view.ts";
import { viewOfTable } from "../test/positions.ts";
import { Strangers } from "./strangers.ts";

/** Always takes its first action, or its last. */
const taking = (which) => ({
  distribution(position, seat) {
    const choice = new ActionDistribution();
    choice.count = writeActions(position, seat, choice.actions);
    choice.probabilities[which === "first" ? 0 : choice.count - 1] = 1;
    return choice;
  },
});
const chancesOf = ({ probabilities, count }) => [...probabilities.subarray(0, count)];

test("a stranger stops the next player from going out, whatever its policy would do", () => {
  const position = visiblePosition(viewOfTable({ hands: ["7H 9H KH", "2S", "3S 4S"], pile: "2C 3C 4C 5C 6C" }));
  const strangers = new Strangers([taking("last")]);
  strangers.seat(3, new Rng("a"));
  const choice = strangers.distribution(position, 0, ALL_LEARNED);
  expect(choice.actions[chancesOf(choice).indexOf(1)]).toBe(makeAction(SEVEN, 1));
});

test("a seat keeps its stranger through a game, and meets each of them in time", () => {
  const position = visiblePosition(viewOfTable({ hands: ["8H 9H KH", "2S 5S", "3S 4S"], pile: "2C 3C" }));
  const [strangers, rng] = [new Strangers([taking("first"), taking("last")]), new Rng("a")];
  const taken = () => chancesOf(strangers.distribution(position, 0, ALL_LEARNED)).indexOf(1);
  const games = Array.from({ length: 20 }, () => {
    strangers.seat(3, rng);
    return `${taken()} ${taken()}`;
  });
  expect(new Set(games)).toEqual(new Set(["0 0", "2 2"]));
});
