// The daily deal, and the score of the first attempt at it.
// It is an ordinary saved game, which is known by its seeds and scored from My games.
import { useEffect, useState } from "preact/hooks";
import { parseJson } from "../../rules/record/json.ts";
import type { GameRecord } from "../../rules/record/record.ts";
import { type Match, matchFromRecord, matchRecord, resultOf, startMatch } from "../../table/match.ts";
import { archiveChanges, listGames, recordText } from "../archive/archive.ts";
import { dealHash } from "../archive/summary.ts";
import { botSeedOf, dayCountedFor } from "../local/deal-day.ts";
import { currentMatch } from "../local/save.ts";
import { againstBots } from "../local/seats.ts";
import { isOnTable } from "../local/tries.ts";
import { daily, noteDaily, predatesErasure } from "../progress/progress.ts";
import { judgeSeat } from "../review/judge-seat.ts";

const SEAT = 0;

export const dealOf = (day: string): Match =>
  startMatch({
    players: againstBots(["medium", "hard"]),
    rules: {},
    dealer: "lot",
    seed: `daily/${day}`,
    botSeed: botSeedOf(day),
  });

/**
 * However an attempt ends, even by making way for another game, it reaches My games. Until then it is on the table.
 * A game played on from a review has the day's deck but other bots, and may be mostly someone else's moves.
 * A challenge has the same bots too, but may have been begun on another date.
 */
async function firstAttempt(day: string): Promise<GameRecord | null> {
  const { deck } = dealOf(day).game.deal;
  const deal = dealHash(deck);
  const kept = (await listGames().catch(() => [])).filter(
    (game) => game.deal === deal && game.me === SEAT && !predatesErasure(game.at ?? game.added),
  );
  for (const { id } of kept.reverse()) {
    const text = await recordText(id);
    const record = text && (parseJson(text) as GameRecord);
    if (record && dayCountedFor(matchFromRecord(record)) === day) return record;
  }
  const saved = currentMatch.peek();
  return saved && isOnTable(deck) && dayCountedFor(saved) === day && resultOf(saved) ? matchRecord(saved) : null;
}

/** Notes the result at once, and the accuracy when the coach has it. If that is cut short, the next call finishes it. */
async function scoreDeal(day: string): Promise<void> {
  const noted = daily(day).deal;
  if (noted && (noted.gaveUp || noted.accuracy !== null)) return;
  const record = await firstAttempt(day);
  if (!record) return;
  const match = matchFromRecord(record);
  // With the first attempt deleted, this is a later one.
  if (noted && match.assisted && !noted.assisted) return;
  const gaveUp = match.resigned.includes(SEAT);
  const outcome = {
    won: resultOf(match)?.winner === SEAT,
    ...(match.assisted && { assisted: true as const }),
    ...(gaveUp && { gaveUp }),
  };
  noteDaily(day, { deal: { ...outcome, accuracy: null } });
  // One good move and out would be a perfect score.
  if (gaveUp) return;
  const { accuracy } = await judgeSeat(record, SEAT);
  // The progress may have been erased meanwhile.
  if (daily(day).deal) noteDaily(day, { deal: { ...outcome, accuracy } });
}

/** Keeps a day's score up with its games, and says whether the coach is still at it. */
export function useScoring(day: string): boolean {
  const [scoring, setScoring] = useState(true);
  useEffect(() => {
    let latest = true;
    setScoring(true);
    void scoreDeal(day)
      .catch(console.warn)
      .then(() => latest && setScoring(false));
    return () => {
      latest = false;
    };
  }, [day, archiveChanges.value]);
  return scoring;
}
