import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../test/games.ts";
import { playGame } from "../arena/contest.ts";
import { createGame, viewFor } from "../index.ts";
import { moveOfAction } from "../rules/action.ts";
import { cardId, RANKS } from "../rules/cards.ts";
import { timeline } from "../rules/game.ts";
import { cardsLeft, handCount, handRanks, isSeen } from "../rules/position.ts";
import { brainFor } from "./brain.ts";
import { Cast } from "./cast.ts";
import { Dice } from "./dice.ts";
import { readHands } from "./inference.ts";
import { readTable } from "./reading.ts";
import { scenesOf } from "./scenes.ts";
import { CAREFUL, STYLE_SHARES } from "./styles.ts";
import { Worlds } from "./worlds.ts";

const readingOf = (view) => readTable(brainFor(view.seats.length).reader, view);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Games in which seat 0 is careful, and all the others have one style. */
function gamesAgainst(style, players, count) {
  const cast = new Cast(brainFor(players));
  cast.styles = [CAREFUL, style, style, style];
  const dice = new Dice("reading");
  const player = ({ position }, seat) => moveOfAction(position, seat, cast.action(position, seat, dice.fraction()));
  return Array.from({ length: count }, (_, deal) =>
    playGame(createGame({ players, seed: `reading ${deal}` }), Array(players).fill(player)),
  );
}

test.each(TABLES)("a scene says nothing false of the table: %j", (table) => {
  const games = timeline(randomGame({ ...table, seed: "scenes" }));
  for (const [index, scene] of scenesOf(viewFor(games.at(-1), null)).entries()) {
    const { position } = games[index];
    const { seat } = scene.move;
    expect(scene).toMatchObject({
      wasUnseen: !isSeen(position, cardId(scene.move.card)),
      top: position.top,
      pileCount: position.pileCount,
      deckGone: position.deckCount === 0,
      cards: Array.from({ length: table.players }, (_, each) => cardsLeft(position, each)),
    });
    expect(scene.held & ~handRanks(position, seat)).toBe(0);
    expect(scene.unknown).toBeGreaterThanOrEqual(0);
    expect(scene.unknown).toBeLessThan(handCount(position, seat));
  }
});

test("before anyone has moved, each style is as likely as it is common", () => {
  const { chances } = readingOf(viewFor(createGame({ players: 3, seed: "first" }), 1));
  expect(chances[0]).toEqual(STYLE_SHARES.map((share) => expect.closeTo(share, 9)));
  expect(chances[1][CAREFUL]).toBe(1);
});

test.each([2, 3, 4])("a game between %i players at least doubles the chance of a rival's true style", (players) => {
  for (const [style, share] of STYLE_SHARES.entries()) {
    const chances = gamesAgainst(style, players, 40).map((game) => readingOf(viewFor(game, 0)).chances[1][style]);
    expect(mean(chances), `style ${style}`).toBeGreaterThan(share * 2);
  }
});

test.each([...STYLE_SHARES.keys()])("the moves of style %i tell more of a hand than its penalties alone", (style) => {
  const errors = { read: 0, proved: 0 };
  for (const whole of gamesAgainst(style, 4, 150)) {
    const game = timeline(whole)[24];
    const view = viewFor(game, 0);
    const guesses = { read: readingOf(view).hands, proved: readHands(view, scenesOf(view)) };
    for (const [name, hands] of Object.entries(guesses)) {
      const worlds = new Worlds(view, new Dice("ranks"), hands);
      const dealt = Array.from({ length: 60 }, () => handRanks(worlds.next(), 1));
      for (const rank of RANKS.keys()) {
        const chance = mean(dealt.map((ranks) => (ranks >> rank) & 1));
        errors[name] += (chance - ((handRanks(game.position, 1) >> rank) & 1)) ** 2;
      }
    }
  }
  expect(errors.read).toBeLessThan(errors.proved);
});
