import { expect, test } from "vitest";
import { randomGame, TABLES } from "../../../test/games.ts";
import { everyNth, LONG } from "../../../test/sizes.ts";
import { playGame } from "../../arena/contest.ts";
import { createGame, viewFor } from "../../index.ts";
import { moveOfAction } from "../../rules/action.ts";
import { cardId, RANKS } from "../../rules/cards.ts";
import { timeline } from "../../rules/game.ts";
import { cardsLeft, handCount, handRanks, isSeen } from "../../rules/position.ts";
import { Rng } from "../rng.ts";
import { RolloutPolicy } from "../search/rollout-policy.ts";
import { bundledModels } from "../weights/bundled.ts";
import { inferBelief, sampleStyles } from "./belief.ts";
import { handConstraints } from "./constraints.ts";
import { Determinizer } from "./determinization.ts";
import { observationsOf } from "./observations.ts";
import { LEARNED, MEDIUM, STRANGER, STYLE_PRIOR } from "./styles.ts";

const beliefOf = (view) => inferBelief(view, bundledModels(view.seats.length).opponentModel);
const mean = (values) => values.reduce((a, b) => a + b) / values.length;

/** Games in which seat 0 plays as the policy does, and all the others have one style. */
function gamesAgainst(style, players, count) {
  const rolloutPolicy = new RolloutPolicy(bundledModels(players));
  rolloutPolicy.styles = [LEARNED, style, style, style];
  const rng = new Rng("reading");
  const player = ({ position }, seat) =>
    moveOfAction(position, seat, rolloutPolicy.action(position, seat, rng.fraction()));
  return Array.from({ length: count }, (_, deal) =>
    playGame(createGame({ players, seed: `belief ${deal}` }), Array(players).fill(player)),
  );
}

test.each(everyNth(5, TABLES))("an observation says nothing false of the table: %j", LONG, (table) => {
  const games = timeline(randomGame({ ...table, seed: "scenes" }));
  for (const [index, observation] of observationsOf(viewFor(games.at(-1), null)).entries()) {
    const { position } = games[index];
    const { seat } = observation.move;
    expect(observation).toMatchObject({
      wasUnseen: !isSeen(position, cardId(observation.move.card)),
      top: position.top,
      pileCount: position.pileCount,
      deckGone: position.deckCount === 0,
      cards: Array.from({ length: table.players }, (_, each) => cardsLeft(position, each)),
    });
    expect(observation.held & ~handRanks(position, seat)).toBe(0);
    expect(observation.unknown).toBeGreaterThanOrEqual(0);
    expect(observation.unknown).toBeLessThan(handCount(position, seat));
  }
});

test("before anyone has moved, each style is as likely as it is common", () => {
  const { chances } = beliefOf(viewFor(createGame({ players: 3, seed: "first" }), 1));
  expect(chances[0]).toEqual(STYLE_PRIOR.map((share) => expect.closeTo(share, 9)));
  expect(chances[1][LEARNED]).toBe(1);
});

test("a strong rival is played as a stranger, unless it is the only rival", () => {
  const only = (style) => STYLE_PRIOR.map((_, each) => Number(each === style));
  const drawn = (...styles) => sampleStyles({ chances: styles.map(only) }, 1, new Rng("styles"));
  expect(drawn(LEARNED, LEARNED)).toEqual([LEARNED, LEARNED]);
  expect(drawn(LEARNED, LEARNED, MEDIUM)).toEqual([STRANGER, LEARNED, MEDIUM]);
});

test.each(everyNth(3, [2, 3, 4]))(
  "a game between %i players raises the chance of a rival's true style",
  LONG,
  (players) => {
    for (const [style, share] of STYLE_PRIOR.entries()) {
      const chances = gamesAgainst(style, players, 40).map((game) => beliefOf(viewFor(game, 0)).chances[1][style]);
      // At larger tables LEARNED stands for any strong player, so one policy's moves say less for it.
      expect(mean(chances), `style ${style}`).toBeGreaterThan(share * (players > 2 && style === LEARNED ? 1.5 : 2));
    }
  },
);

test.each(everyNth(3, [...STYLE_PRIOR.keys()]))(
  "the moves of style %i tell more of a hand than its penalties alone",
  LONG,
  (style) => {
    const errors = { read: 0, proved: 0 };
    for (const whole of gamesAgainst(style, 4, 150)) {
      const game = timeline(whole)[24];
      const view = viewFor(game, 0);
      const guesses = { read: beliefOf(view).hands, proved: handConstraints(view, observationsOf(view)) };
      for (const [name, hands] of Object.entries(guesses)) {
        const worlds = new Determinizer(view, new Rng("ranks"), hands);
        const dealt = Array.from({ length: 60 }, () => handRanks(worlds.sample(), 1));
        for (const rank of RANKS.keys()) {
          const chance = mean(dealt.map((ranks) => (ranks >> rank) & 1));
          errors[name] += (chance - ((handRanks(game.position, 1) >> rank) & 1)) ** 2;
        }
      }
    }
    expect(errors.read).toBeLessThan(errors.proved);
  },
);
