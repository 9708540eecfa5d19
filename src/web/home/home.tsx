import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LEVELS } from "../../bots/bot.ts";
import { type Match, scoreOf } from "../../table/match.ts";
import { currentMatch, discardUnreadable, unreadable } from "../local/save.ts";
import { quickMatch } from "../local/seats.ts";
import { unfinishedMatch, useStart } from "../local/use-start.tsx";
import { mySeats } from "../online/my-seats.ts";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { update } from "../platform/offline.ts";
import { hasLearned, quickLevel } from "../platform/settings.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { CardFace } from "../ui/card.tsx";
import { Segments } from "../ui/fields.tsx";
import { useKeptFocus, useTitle } from "../ui/focus.ts";
import { Icon } from "../ui/icon.tsx";
import { lazy } from "../ui/lazy.tsx";
import { namesOf } from "../ui/player-names.ts";
import { Tile } from "../ui/tile.tsx";
import "./home.css";

const OpenTables = lazy(() => import("../online/open-tables.tsx").then((module) => module.OpenTables));

export function Home(): JSX.Element {
  const t = text();
  const [start, question] = useStart();
  const [showSettings, setShowSettings] = useState(false);
  const unfinished = unfinishedMatch();
  useTitle(t.common.title);

  const playBot = (): void => start(quickMatch(quickLevel.value));

  return (
    <main class="home" ref={useKeptFocus()}>
      <IconButton icon="sliders" label={t.settings.title} onClick={() => setShowSettings(true)} />
      <header class="hero">
        <div class="emblem" aria-hidden="true">
          <CardFace card="3D" />
          <CardFace card="KS" />
          <CardFace card="7H" />
          <Icon name="spark" />
        </div>
        <h1 tabIndex={-1}>{t.common.title}</h1>
        <p>{t.home.tagline}</p>
      </header>
      <div class="starts">
        {update.value && <Button onClick={update.value}>{t.home.update}</Button>}
        {unreadable.value && (
          <div class="panel warning" role="alert">
            {t.home.unreadable}
            <div class="buttons">
              <Button onClick={() => download("detonator-unreadable.txt", unreadable.value)}>{t.home.download}</Button>
              <Button onClick={discardUnreadable}>{t.home.discard}</Button>
            </div>
          </div>
        )}
        {unfinished && (
          <a class="button primary large" href="#/game">
            <Icon name="play" /> {t.home.resume}
          </a>
        )}
        {!unfinished && currentMatch.value && <Series match={currentMatch.value} />}
        {mySeats.value.length > 0 && <OpenTables />}
        <div class="quick">
          <button type="button" class={unfinished ? "button large" : "button primary large"} onClick={playBot}>
            <Icon name="bomb" /> {t.home.playBot}
          </button>
          <Segments
            label={t.home.botLevel}
            options={LEVELS}
            value={quickLevel.value}
            text={(level) => t.levels[level]}
            onChange={quickLevel.set}
          />
        </div>
        {!hasLearned.value && <Tile href="#/learn" icon="hint" title={t.home.learn} note={t.home.learnNote} />}
        <nav class="tiles">
          <Tile href="#/online" icon="link" title={t.online.title} note={t.home.friendsNote} />
          <Tile href="#/new" icon="people" title={t.setup.title} note={t.home.setUpNote} />
          <Tile href="#/daily" icon="calendar" title={t.home.daily} note={t.home.dailyNote} />
          <Tile href="#/games" icon="chart" title={t.home.myGames} note={t.home.myGamesNote} />
        </nav>
        <a class="link" href="#/rules">
          <Icon name="help" /> {t.howToPlay.title}
        </a>
      </div>
      {question}
      {showSettings && <SettingsDialog onClose={() => setShowSettings(false)} />}
    </main>
  );
}

/** The way back to a finished game's score, and on to the next deal. */
function Series({ match }: { match: Match }): JSX.Element {
  const score = scoreOf(match);
  const standings = namesOf(match.players).map((name, seat) => `${name}: ${score[seat]}`);
  return <Tile href="#/game" icon="play" title={text().home.resumeSeries} note={standings.join(" · ")} />;
}
