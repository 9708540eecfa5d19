import type { ComponentType, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Match, scoreOf } from "../../table/match.ts";
import { common } from "../../text/en/page/common.ts";
import { home } from "../../text/en/page/home.ts";
import { settings } from "../../text/en/page/settings.ts";
import { dayCountedFor } from "../local/deal-day.ts";
import { LadderLink, PlayButton, RivalFields, SetupLink } from "../local/quick-game.tsx";
import { currentMatch, discardUnreadable, unreadable } from "../local/save.ts";
import { unfinishedMatch } from "../local/use-start.tsx";
import { mySeats } from "../network/my-seats.ts";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { update } from "../platform/offline.ts";
import { hasLearned, hasOpenedDaily } from "../platform/settings.ts";
import { isStaticHost, makeFirstContact } from "../player/first-contact.ts";
import { hasOpenClub, me } from "../player/me.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { useKeptFocus, useTitle } from "../ui/focus.ts";
import { lazy } from "../ui/lazy.tsx";
import { Picture } from "../ui/picture.tsx";
import { namesOf } from "../ui/player-names.ts";
import { Tile } from "../ui/tile.tsx";
import { Poster } from "./poster.tsx";
import "./home.css";

const OpenTables = lazy(() => import("../online/open-tables.tsx").then((module) => module.OpenTables));

export function Home(): JSX.Element {
  const t = text({ common, home, settings });
  const [showSettings, setShowSettings] = useState(false);
  const unfinished = unfinishedMatch();
  const isDaily = currentMatch.value && dayCountedFor(currentMatch.value);
  useTitle(t.common.title);
  useEffect(() => void makeFirstContact(), []);

  return (
    <main class="home" ref={useKeptFocus()}>
      <Picture name="firework-red" />
      <Picture name="firework-teal" />
      <Poster>
        <IconButton icon="sliders" label={t.settings.title} onClick={() => setShowSettings(true)} />
      </Poster>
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
            {isDaily ? t.home.resumeDaily : t.home.resume}
          </a>
        )}
        {!unfinished && !isDaily && currentMatch.value && <Series match={currentMatch.value} />}
        {!isStaticHost.value && (mySeats.value.length > 0 || me.value) && <OpenTables />}
        <PlayButton primary={!unfinished} />
        {hasOpenClub.value && <Tile href="#/c/open" icon="smile" {...t.home.openClub} />}
        <Choices />
      </div>
      {showSettings && (
        <SettingsDialog onClose={() => setShowSettings(false)}>
          <RivalFields />
          <LadderLink />
          <SetupLink />
        </SettingsDialog>
      )}
    </main>
  );
}

function Choices(): JSX.Element {
  const { choices, newHere } = text({ home }).home;
  const { friends, daily, myGames, learn } = choices;
  const [Status, setStatus] = useState<ComponentType | null>(null);
  useEffect(() => {
    // Someone who has never opened the daily has no streak, and need not fetch the code for it.
    if (hasOpenedDaily.value)
      import("../daily/status.tsx").then((module) => setStatus(() => module.DailyStatus), console.warn);
  }, []);
  const isNew = !hasLearned.value && !currentMatch.value;
  return (
    <nav class="choices">
      <Tile
        href="#/online"
        icon="people"
        title={friends.title}
        note={isStaticHost.value ? friends.noteWithNoServer : friends.note}
        aria-label={friends.name}
      />
      <Tile
        href="#/daily"
        icon="calendar"
        title={daily.title}
        note={<span id="daily-note">{Status ? <Status /> : daily.note}</span>}
        aria-label={daily.name}
        aria-describedby="daily-note"
      />
      <Tile href="#/games" icon="trophy" {...myGames} />
      <Tile href="#/rules" icon="hint" {...learn} />
      {isNew && <span class="stamp">{newHere}</span>}
    </nav>
  );
}

/** The way back to a finished game's score, and on to the next deal. */
function Series({ match }: { match: Match }): JSX.Element {
  const score = scoreOf(match);
  const standings = namesOf(match.players).map((name, seat) => `${name}: ${score[seat]}`);
  return <Tile href="#/game" icon="play" title={text({ home }).home.resumeSeries} note={standings.join(" · ")} />;
}
