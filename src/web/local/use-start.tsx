import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Match, matchRecord, peopleAt, resultOf, scoreOf } from "../../table/match.ts";
import { timeZone } from "../../table/today.ts";
import { localGame } from "../../text/en/page/local-game.ts";
import { keepGame, noteDealSeen } from "../archive/archive.ts";
import { text } from "../platform/language.ts";
import { navigate, route } from "../platform/router.ts";
import { Confirm } from "../ui/dialog.tsx";
import { namesOf } from "../ui/player-names.ts";
import { canPlay } from "../worker/can-think.ts";
import { dayCountedFor } from "./deal-day.ts";
import { currentMatch, hasLadderBot, rateGame, saveMatch } from "./save.ts";
import { hasMoved, stakeOf } from "./stakes.ts";
import { UnavailableDialog } from "./unavailable-dialog.tsx";

export function unfinishedMatch(): Match | null {
  const match = currentMatch.value;
  return match && !resultOf(match) ? match : null;
}

/** What the player would lose if another game replaced the saved one, as a question. Null if nothing. */
function leavingQuestion(): { title: string; message: string } | null {
  const t = text({ localGame }).localGame;
  const match = currentMatch.value;
  if (!match) return null;
  const isOver = resultOf(match) !== null;
  if (!isOver && hasMoved(match)) {
    const stake = canPlay(match) ? stakeOf(match) : null;
    return { title: t.replaceTitle, message: stake ? t.stakes[stake] : t.replaceText };
  }
  // One game against bots is not yet a series, and the ladder keeps the score against each of its rivals.
  const gamesPlayed = isOver ? match.round : match.round - 1;
  if (gamesPlayed < (peopleAt(match).length > 1 ? 1 : 2) || hasLadderBot(match)) return null;
  const score = scoreOf(match);
  const standings = namesOf(match.players).map((name, seat) => `${name}: ${score[seat]}`);
  return { title: t.endSeriesTitle, message: t.endSeriesText(standings.join(", ")) };
}

/** Settles an unfinished game that another is about to replace. */
function leave(match: Match): void {
  if (hasMoved(match)) {
    const givenUp = { ...match, resigned: peopleAt(match) };
    void keepGame(matchRecord(givenUp));
    // Nobody loses rating to a bot that cannot move.
    if (canPlay(match)) rateGame(givenUp);
  } else if (match.assisted) {
    // Taking back every move must not make the next try at these cards look like a first one.
    noteDealSeen(match.game.deal.deck).catch(console.warn);
  }
}

/** A function that starts a local game, and the question that it asks first if something would be lost, or why it cannot. */
export function useStart(onStart?: () => void): [start: (match: Match) => void, question: JSX.Element | null] {
  const [waiting, setWaiting] = useState<Match | null>(null);

  function begin(match: Match): void {
    const left = unfinishedMatch();
    if (left) leave(left);
    saveMatch(match);
    const day = dayCountedFor(match);
    // The zone is noted now, since the player may finish the deal in another.
    if (day) import("../progress/progress.ts").then((module) => module.noteDailyZone(day, timeZone()), console.warn);
    onStart?.();
    // Going back from the table should neither restart the lesson nor show the same table again.
    navigate("game", ["learn", "game"].includes(route.peek()[0]) ? "replaceState" : "pushState");
  }

  function question(match: Match): JSX.Element | null {
    const close = (): void => setWaiting(null);
    if (!canPlay(match)) return <UnavailableDialog need="bots" onClose={close} />;
    const words = leavingQuestion();
    const action = text({ localGame }).localGame.replace;
    return words && <Confirm {...words} action={action} onConfirm={() => begin(match)} onClose={close} />;
  }

  const asked = waiting && question(waiting);
  // Another tab may have ended the game in question. The request is then dropped, so that it cannot come back later.
  if (waiting && !asked) setWaiting(null);
  return [(match) => (question(match) ? setWaiting(match) : begin(match)), asked];
}
