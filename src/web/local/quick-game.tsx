// The game that one tap on the first screen starts.
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import * as v from "valibot";
import { LEVELS } from "../../bots/bot.ts";
import { stateFor } from "../../table/match.ts";
import { home } from "../../text/en/page/home.ts";
import { setup } from "../../text/en/page/setup.ts";
import { levels } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { quickLevel } from "../platform/settings.ts";
import { persistedSignal } from "../platform/storage.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Segments } from "../ui/fields.tsx";
import { PLAYER_COUNTS } from "../ui/player-counts.ts";
import { Tile } from "../ui/tile.tsx";
import { quickMatch } from "./seats.ts";
import { useStart } from "./use-start.tsx";
import "./quick-game.css";

const BOT_COUNTS = PLAYER_COUNTS.map((players) => players - 1);
const botCount = persistedSignal("bots", v.picklist(BOT_COUNTS), 1);

export function PlayButton({ primary, onStart }: { primary: boolean; onStart?(): void }): JSX.Element {
  const t = text({ home, levels });
  const [start, question] = useStart(onStart);
  // The first deal of a visit is several times slower than the next, so one is thrown away before the tap.
  useEffect(() => void stateFor(quickMatch(quickLevel.value), 0), []);
  const label = botCount.value === 1 ? t.home.playBot : t.home.playBots(botCount.value);
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary large quick" : "button quick"}
        aria-label={label}
        aria-describedby="quick-level"
        onClick={() => start(quickMatch(quickLevel.value, botCount.value))}
      >
        {label} <small id="quick-level">{`${t.home.botLevel}: ${t.levels[quickLevel.value]}`}</small>
      </button>
      {question}
    </>
  );
}

export function RivalFields(): JSX.Element {
  const t = text({ home, levels });
  return (
    <div class="rival-fields">
      <Segments
        label={t.home.botLevel}
        options={LEVELS}
        value={quickLevel.value}
        text={(level) => t.levels[level]}
        onChange={quickLevel.set}
      />
      <Segments
        label={t.home.botCount}
        options={BOT_COUNTS}
        value={botCount.value}
        text={String}
        onChange={botCount.set}
      />
    </div>
  );
}

export function LadderLink(): JSX.Element {
  return <Tile href="#/ladder" icon="trophy" {...text({ home }).home.ladder} />;
}

export function SetupLink(): JSX.Element {
  return <Tile href="#/new" icon="people" title={text({ setup }).setup.title} note={text({ home }).home.setUpNote} />;
}

/** From a table to a game against other rivals. The first screen's Play remembers the choice. */
export function RivalsDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={text({ home }).home.changeRivals} onClose={onClose}>
      <RivalFields />
      <PlayButton primary onStart={onClose} />
      <LadderLink />
      <SetupLink />
    </Dialog>
  );
}
