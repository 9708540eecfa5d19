import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LADDER, type Rung } from "../../bots/ladder/rungs.ts";
import { ladderBot, type RungId } from "../../bots/levels.ts";
import { nextRungOf } from "../../progress/ladder.ts";
import { ladder } from "../../text/en/page/ladder.ts";
import { levels, players } from "../../text/en/shared/setup.ts";
import { ladderMatch } from "../local/ladder-game.ts";
import { ladderGameOf } from "../local/stakes.ts";
import { unfinishedMatch, useStart } from "../local/use-start.tsx";
import { text } from "../platform/language.ts";
import { ladderRating, progress } from "../progress/progress.ts";
import { ProgressPanel } from "../progress/progress-panel.tsx";
import { Page } from "../ui/page.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Rungs } from "./rungs.tsx";
import "./ladder-screen.css";

export function LadderScreen(): JSX.Element {
  const t = text({ ladder });
  const [picked, setPicked] = useState<RungId | null>(null);
  const match = unfinishedMatch();
  const underWay = match && ladderGameOf(match)?.rung;
  const wanted = picked ?? underWay ?? nextRungOf(progress.value)?.id;
  const chosen = LADDER.find(({ id }) => id === wanted) ?? LADDER[LADDER.length - 1];
  return (
    <Page title={t.ladder.title} wide>
      <div class="ladder-screen">
        <Rival rung={chosen} underWay={chosen.id === underWay} />
        <Rungs chosen={chosen.id} onChoose={setPicked} />
        <div class="stack">
          <ProgressPanel />
          <small>{t.ladder.terms}</small>
        </div>
      </div>
    </Page>
  );
}

function Rival({ rung: { id, rating }, underWay }: { rung: Rung; underWay: boolean }): JSX.Element {
  const t = text({ ladder, levels, players });
  const [start, question] = useStart();
  const games = ladderRating.value.games.filter(({ rung }) => rung.id === id);
  const name = t.players.rungNames[id];
  return (
    <section class="panel rival-card" aria-labelledby="rival-name">
      <Portrait animal={id} name={name} />
      <div aria-live="polite">
        <small>{`${t.levels[ladderBot(id)]} · ${t.ladder.ratingOf(rating)}`}</small>
        <h2 id="rival-name">{name}</h2>
        <p>{t.ladder.characters[id]}</p>
      </div>
      {underWay ? (
        <a class="button primary large" href="#/game">
          {t.ladder.resume}
        </a>
      ) : (
        <button
          type="button"
          class="button primary large"
          aria-describedby="rival-name"
          onClick={() => start(ladderMatch(id))}
        >
          {t.ladder.play}{" "}
          {games.length > 0 && <small>{t.ladder.score(games.filter(({ won }) => won).length, games.length)}</small>}
        </button>
      )}
      {question}
    </section>
  );
}
