import { expect, test } from "vitest";
import { botGame, TABLES } from "../../../test/games.ts";
import { longTest } from "../../../test/sizes.ts";
import { createBot, legalMoves, play, RANKS, rankOf, reasonText, viewFor, weighMoves } from "../../index.ts";
import { actionOfMove } from "../../rules/action.ts";
import { fullPack } from "../../rules/cards.ts";
import { forcedMove } from "../../rules/facts.ts";
import { timeline } from "../../rules/game.ts";
import { openHands } from "../../rules/view.ts";
import { mistakes as russian } from "../../text/ru/shared/mistakes.ts";
import { verdictFor } from "../grades.ts";
import { explainMistake } from "./explain.ts";

const NAMES = ["Ann", "Bo", "Cy", "Di"];
const height = (card) => RANKS.indexOf(rankOf(card));
const isSeven = (card) => rankOf(card) === "7";
const isLow = (card) => height(card) < RANKS.indexOf("7");
const isHigh = (card) => !isLow(card) && !isSeven(card);
const count = (cards, holds) => cards.filter(holds).length;
const above = (top) => (card) => height(card) > height(top);

/** The real cards at one moment. */
function tableAt(game) {
  const view = viewFor(game, null);
  const holdings = openHands(game);
  const cards = holdings.map(({ hand, stock }) => hand.length + stock.length);
  return { game, view, holdings, hands: holdings.map(({ hand }) => hand), cards, ...view.history.at(-1) };
}

/** Each reason restated, and checked by playing both moves with the real cards. */
function isTrue(why, view, now, played, better) {
  const { seat, rival, target } = why;
  const players = now.cards.length;
  const rivals = [...now.cards.keys()].filter((each) => each !== seat);
  const own = now.hands[seat];
  const theirs = now.hands[rival];
  const isNext = rival === (seat + 1) % players;
  const answers = (top) => (card) => above(top)(card) || (view.rules.matching && height(card) === height(top));
  const cannotAnswer = () => isNext && !better.blast && !better.hands[rival].some(answers(better.card));
  // A player may know a whole hand by elimination, but never more than it holds.
  const knownCount = (stated, holds) =>
    count(view.known[rival].hand, holds) <= stated && stated <= count(theirs, holds);
  const firedOnly = played.blast && isSeven(played.card) && count(own, isSeven) === 1;
  if ((why.played && why.played !== played.card) || (why.better && why.better !== better.card)) return false;
  switch (why.code) {
    case "let-run":
      return (
        now.cards[target] === why.cards &&
        better.cards[target] === why.cards + why.sends &&
        played.cards[target] === why.cards
      );
    case "left-pile":
      return played.view.pile.length === why.pile && why.pile >= 5 && theirs.some(isSeven) && better.blast;
    case "missed-lead":
      return (
        better.blast.count === why.sends &&
        better.cards[target] === why.cards &&
        better.cards[seat] === why.own &&
        why.own < why.cards
      );
    case "took-penalty":
      return played.drew && better.blast;
    case "wrong-target": {
      const wait = (each) => (each - seat + players) % players;
      const nearer = why.fewer < why.cards || (why.fewer === why.cards && wait(rival) < wait(target));
      return (
        nearer &&
        played.blast.target === target &&
        better.blast.target === rival &&
        now.cards[target] === why.cards &&
        now.cards[rival] === why.fewer
      );
    }
    case "gave-sevens":
    case "gave-cover": {
      const [kind, stated] = why.code === "gave-sevens" ? [isSeven, why.sevens] : [isLow, why.lows];
      const held = ({ holdings }) => count([...holdings[target].hand, ...holdings[target].stock], kind);
      return held(played) - held(now) === stated && (kind === isSeven || now.hands[target].some(isSeven));
    }
    case "fired-first":
      return firedOnly && [...theirs, ...now.holdings[rival].stock].some(isSeven);
    case "fired-short":
      return firedOnly && played.cards[rival] === why.cards && played.cards[seat] === why.own && why.cards < why.own;
    case "fired-early":
      return (
        !better?.blast &&
        isSeven(played.card) &&
        played.blast.count === why.sends &&
        Math.min(...rivals.map((each) => now.cards[each])) === why.fewest
      );
    case "reset-pile":
      return played.blast.count === why.sends && played.hands[seat].some(isSeven);
    case "missed-flush":
      return isNext && legalMoves(better.game, rival).every(({ card }) => isSeven(card));
    case "missed-penalty":
      return cannotAnswer() && better.view.deckCount > 0;
    case "missed-squeeze":
      return cannotAnswer() && theirs.some(isSeven) && count(theirs, isLow) <= why.lows;
    case "allowed-match":
      return (
        isNext &&
        view.rules.matching &&
        legalMoves(played.game, rival).some(({ card }) => height(card) === height(played.card))
      );
    case "known-answer":
      return isNext && theirs.some(above(played.card)) && !view.known[rival].hand.some(above(better.card));
    case "easy-to-beat": {
      const seen = JSON.stringify(view);
      const unseen = fullPack(view.rules.jokers).filter((card) => !seen.includes(`"${card}"`));
      return (
        isNext &&
        now.cards[rival] === why.cards &&
        count(unseen, above(played.card)) === why.many &&
        count(unseen, above(better.card)) === why.few
      );
    }
    case "missed-drain":
      return (
        isNext &&
        theirs.some(isSeven) &&
        knownCount(why.many, answers(played.card)) &&
        knownCount(why.few, answers(better.card))
      );
    case "low-answer": {
      const lows = theirs.filter(isLow);
      return isNext && theirs.some(isSeven) && lows.some(above(played.card)) && !lows.some(above(better.card));
    }
    case "spent-seven":
      return isSeven(played.card) && !played.blast && view.pile.length === why.pile && !isSeven(better.card);
    case "spent-cover":
      return (
        played.hands[seat].some(isSeven) && count(played.hands[seat], why.side === "low" ? isLow : isHigh) === why.left
      );
    case "spent-high":
      return (
        isNext &&
        above(better.card)(played.card) &&
        count(theirs, above(played.card)) === count(theirs, above(better.card))
      );
    case "kept-low":
      return (
        now.cards[seat] === why.own &&
        rivals.every((each) => now.cards[each] > why.own) &&
        above(better.card)(played.card)
      );
  }
}

const gamesOf = (tables, seed) =>
  tables.flatMap((table, index) => {
    const bots = NAMES.map((_, seat) => createBot((index + seat) % 2 ? "easy" : "medium"));
    return timeline(botGame({ ...table, seed: `${seed}${index}` }, bots)).slice(1, 160);
  });

test("whichever move is better, every stated fact is true of the real cards, and has words", () => {
  const codes = new Set();
  for (const { previous: game, lastMove: move } of gamesOf([...TABLES, ...TABLES], "facts")) {
    const view = viewFor(game, move.seat);
    const others = view.legalMoves.filter(
      ({ card, target }) => height(card) !== height(move.card) || target !== move.target,
    );
    for (const better of [
      ...others.filter((_, index) => index % 3 === game.moveCount % 3),
      ...(view.turn === move.seat ? [] : [null]),
    ]) {
      const why = explainMistake(view, move, { move: better, chance: 0.5 });
      if (why === null) continue;
      const holds = isTrue(why, view, tableAt(game), tableAt(play(game, move)), better && tableAt(play(game, better)));
      if (!holds) expect.fail(JSON.stringify([why, move, better, view.rules, view.pile, openHands(game)]));
      if (codes.has(why.code)) continue;
      codes.add(why.code);
      for (const you of [null, ...view.seats.keys()]) {
        expect(reasonText(why, NAMES, you)).toMatch(/^[A-Z](?!.*(undefined|NaN| You|you was|you's)).+\.$/);
        expect(russian.why(why, (seat) => ({ name: NAMES[seat], you: seat === you }))).toMatch(
          /^\p{Lu}(?!.*(undefined|NaN| Вы)).+\.$/u,
        );
      }
    }
  }
  expect(codes.size).toBe(23);
});

longTest("four in five marked moves have a specific reason", () => {
  const tables = TABLES.filter(({ rules }) => !rules.matching);
  const reasons = gamesOf(tables, "cover").flatMap(({ previous, lastMove: move }) => {
    const view = viewFor(previous, move.seat);
    if (move.seat > 1 || forcedMove(view)) return [];
    // A little effort finds enough mistakes, in a tenth of the time.
    const options = weighMoves(view, { effort: 0.1 });
    const { chance } = options.find((option) => actionOfMove(option.move) === actionOfMove(move));
    return verdictFor(options[0].chance - chance) ? [explainMistake(view, move, options[0])] : [];
  });
  expect(reasons.length).toBeGreaterThan(30);
  expect(count(reasons, (why) => why && why.code !== "missed-win") / reasons.length).toBeGreaterThanOrEqual(0.8);
});
