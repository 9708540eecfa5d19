import { isBotKind } from "../../bots/levels.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { timeline } from "../../rules/game.ts";
import { parseRecord } from "../../rules/record/record.ts";
import { type Holding, openHands } from "../../rules/view.ts";
import { parseCollection } from "../../table/collection.ts";
import { type Match, matchFromRecord, resultOf, stateFor } from "../../table/match.ts";
import { readGameFile } from "../files/read-record.ts";
import { t } from "../language/languages.ts";
import { shownNames } from "../screen/names.ts";
import { dealLine, resultLine } from "../screen/summary.ts";
import { cardStyle, houseRules } from "../screen/words.ts";
import { wrap } from "../terminal/paint.ts";
import { printableJson } from "../terminal/printable.ts";
import { chooseGame } from "./export-list.ts";
import type { Commentary, ReviewOptions } from "./review.ts";

export interface ReplayOptions extends ReviewOptions {
  /** Which game of an export, counting from 1. */
  game?: number;
  review?: boolean;
  json?: boolean;
}

export async function replay(path: string, options: ReplayOptions): Promise<void> {
  const text = (await readGameFile(path)).toString();
  const collection = parseCollection(text);
  if (!collection && options.game && options.game > 1) {
    throw new DetonatorError("usage", t.replay.onlyOneGame(options.game));
  }
  const record = collection ? await chooseGame(collection, options, path !== "-") : parseRecord(text);
  if (!record) return;
  // Any bot may have played it, also one that we could not seat again.
  const bots = record.bots?.map((bot) => (bot && isBotKind(bot.level) ? bot : null));
  const match = matchFromRecord({ ...record, bots });
  if (options.review && !resultOf(match)) {
    throw new DetonatorError("unfinished", t.replay.cannotReview);
  }
  const coach = options.review ? await import("./review.ts") : undefined;
  if (options.json) console.log(asJson(match, coach?.reviewFields(record, match)));
  else console.log(asText(match, coach?.commentary(record, match, options)));
}

/** The hands as dealt and as left. Null while the game goes on: only public cards may be shown. */
function hiddenCards(match: Match): { dealt: Holding[]; left: Holding[] } | null {
  return resultOf(match) && { dealt: openHands(timeline(match.game)[0]), left: openHands(match.game) };
}

function asJson(match: Match, review?: object): string {
  const { view, result } = stateFor(match, null);
  const { dealer, rules, starter, history, turn, pile, removed, deckCount, seats } = view;
  const cards = hiddenCards(match);
  const report = {
    players: match.players.map(({ name }) => name),
    finished: result !== null,
    winner: result?.winner ?? null,
    ...(result?.passedOver !== undefined && { passedOver: result.passedOver }),
    turn: result ? null : turn,
    resigned: match.resigned,
    assisted: match.assisted,
    ...{ dealer, rules, starter, moves: history, pile, removed, deckCount },
    seats: seats.map((counts, seat) => ({ ...counts, dealt: cards?.dealt[seat].hand, ...cards?.left[seat] })),
    ...review,
  };
  return printableJson(report);
}

/** A terminal would break a long note in mid-word, and start its rest under the moves' numbers. */
function wrapIndented(line: string): string[] {
  const [lead] = /^ *(\d+\. )?/.exec(line) as RegExpExecArray;
  const rows = wrap(line.slice(lead.length), Math.max((process.stdout.columns || 80) - lead.length, 20));
  return rows.map((row, index) => (index === 0 ? lead : " ".repeat(lead.length)) + row);
}

function asText(match: Match, review?: Commentary): string {
  const style = cardStyle();
  const game = stateFor(match, null);
  const { view } = game;
  const names = shownNames(game.seats);
  const people = names.map((name) => ({ name, you: false }));
  const cards = hiddenCards(match);
  const listed = ({ hand, stock }: Holding): string => [...hand, ...stock].map(style).join(" ");

  const lines = [t.replay.players(names.join(", "))];
  if (houseRules(view.rules)) lines.push(t.replay.houseRules(houseRules(view.rules)));
  if (match.assisted) lines.push(t.replay.assisted);
  for (const [seat, dealt] of cards?.dealt.entries() ?? []) lines.push(t.replay.dealt(names[seat], listed(dealt)));
  lines.push("", dealLine(game, people, style));
  for (const [index, move] of view.history.entries()) {
    lines.push(`${String(index + 1).padStart(3)}. ${t.narration.move(move, (seat) => people[seat], style)}`);
    if (review) lines.push(...review.notesOn(index + 1).map((note) => `     ${note}`));
  }
  lines.push("");
  for (const [seat, { handCount, stockCount }] of view.seats.entries()) {
    if (!cards) lines.push(t.replay.holds(names[seat], handCount, stockCount));
    else if (handCount > 0) lines.push(t.replay.leftWith(names[seat], listed(cards.left[seat])));
  }
  lines.push(resultLine(game, people) ?? t.replay.unfinished(names[view.turn as number]));
  if (review) lines.push("", ...review.summary);
  return (process.stdout.isTTY ? lines.flatMap(wrapIndented) : lines).join("\n");
}
