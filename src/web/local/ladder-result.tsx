import type { JSX } from "preact";
import { nextRungOf } from "../../progress/ladder.ts";
import type { Match } from "../../table/match.ts";
import { ladder } from "../../text/en/page/ladder.ts";
import { players } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { ladderRating, progress } from "../progress/progress.ts";
import { Button } from "../ui/button.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { ladderMatch } from "./ladder-game.ts";
import { ladderGameOf } from "./stakes.ts";
import { useStart } from "./use-start.tsx";
import "./ladder-result.css";

interface LadderResultProps {
  match: Match;
  /** The usual button, which leads the way unless the player moves up. */
  nextGame: JSX.Element;
  rematch(): void;
}

/** What a game against a ladder bot did to the rating, and where to go next. */
export function LadderResult({ match, nextGame, rematch }: LadderResultProps): JSX.Element {
  const t = text({ ladder, players });
  const [start, question] = useStart();
  const game = ladderGameOf(match);
  const { games, provisional } = ladderRating.value;
  const rated = game?.unrated === null ? games.findLast(({ deal }) => deal === game.deal) : undefined;
  const next = nextRungOf(progress.value);
  const onward = rated?.won && next;
  return (
    <>
      {(!game || game.unrated) && <p>{t.ladder.unrated[game?.unrated ?? "otherTable"]}</p>}
      {rated && (
        <div class="rating-change display">
          {t.ladder.yourRating} <b>{t.ladder.rating(rated.after, provisional)}</b>{" "}
          <span class="stamp" data-won={rated.won}>
            {t.ladder.change(rated.after - rated.before, rated.won)}
          </span>
        </div>
      )}
      {rated?.won && !next && <p>{t.ladder.topBeaten}</p>}
      {onward ? (
        <div class="buttons">
          <button type="button" class="button primary next-rung" onClick={() => start(ladderMatch(next.id))}>
            <Portrait animal={next.id} />
            {t.ladder.nextRival(t.players.rungNames[next.id])}
          </button>
          <Button onClick={rematch}>{t.ladder.rematch}</Button>
        </div>
      ) : (
        nextGame
      )}
      {question}
    </>
  );
}
