import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../rules/game.ts";
import { formatRecord } from "../../rules/record/record.ts";
import { type Match, matchRecord } from "../../table/match.ts";
import { today } from "../../table/today.ts";
import { home } from "../../text/en/page/home.ts";
import { localGame } from "../../text/en/page/local-game.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { playForced } from "../platform/settings.ts";
import { AfterGame } from "../table/after-game.tsx";
import { TableScreen } from "../table/table-screen.tsx";
import { isAiming } from "../table/use-move-input.ts";
import { useNextGame } from "../table/use-next-game.tsx";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { openDialogs } from "../ui/dialog.tsx";
import { lazy } from "../ui/lazy.tsx";
import { whoIs } from "../ui/player-names.ts";
import { useKeys } from "../ui/use-keys.ts";
import { useTableState } from "../ui/use-table-state.ts";
import { GiveUpDialog } from "./give-up-dialog.tsx";
import { HandSlider } from "./hand-slider.tsx";
import { RivalsDialog } from "./quick-game.tsx";
import { hasLadderBot } from "./save.ts";
import { UnavailableDialog } from "./unavailable-dialog.tsx";
import { useHint } from "./use-hint.ts";
import { usePause, useSavedTable } from "./use-local-table.ts";
import { useTabLeader } from "./use-tab-leader.ts";

const LadderResult = lazy(() => import("./ladder-result.tsx").then((module) => module.LadderResult));

/** What sets a game apart from an ordinary one, such as being the daily deal. */
export interface Occasion {
  title: string;
  /** It takes the place of Next game on the result. */
  next: JSX.Element;
}

interface LocalGameProps {
  match: Match;
  occasionOf(match: Match): Occasion | null;
}

export function LocalGame({ match, occasionOf }: LocalGameProps): JSX.Element {
  const t = text({ home, localGame, tableScreen });
  const table = useSavedTable(match);
  const state = useTableState(table);
  const { view, seats, solo, handOver, result } = state;
  const who = whoIs(seats, solo ? view.seat : null);
  // The question is about one position, so it closes if another tab moves or starts a new game.
  const [givingUpAt, setGivingUpAt] = useState<Game | null>(null);
  const [changingRivals, setChangingRivals] = useState(false);
  const hint = useHint(table, who);
  const busy = openDialogs.value > 0 || isAiming.value || hint.open;
  const leads = useTabLeader(busy);
  usePause(table, busy || !leads);

  useEffect(() => {
    // Whoever wakes the device, or comes back to the page, may not be who left it. A page that is shown in the app
    // switcher or beside another app is still visible, and has only lost the focus.
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => table.conceal(), listening);
    addEventListener("blur", () => table.conceal(), listening);
    return () => listening.abort();
  }, []);

  function takeBack(): void {
    table.takeBack({ pastForcedMoves: playForced.value });
    announce(t.localGame.tookBack);
  }
  useKeys((_, latin) => {
    if (latin === "h" && hint.available) void hint.ask();
    else if (latin === "u" && state.canTakeBack) takeBack();
    else return false;
    return true;
  });

  // The bots wait for a hint to be read, and off turn no move of the reader's need end that wait.
  const letPlayGoOn = view.turn !== view.seat && <Button onClick={hint.dismiss}>{t.localGame.playOn}</Button>;
  const next = useNextGame(state, who, "lot", (dealer) => void table.rematch(dealer));
  const occasion = occasionOf(table.match);
  const record = result && matchRecord(table.match);
  const changeRivals = { label: t.home.changeRivals, run: () => setChangingRivals(true) };
  const holder = view.seat ?? handOver;
  const saveRecord = (): void => download(`detonator-${today()}.json`, formatRecord(matchRecord(table.match)));
  const askToGiveUp = (): void => setGivingUpAt(table.match.game);
  const giveUp = result || holder === null ? [] : [{ label: t.localGame.giveUp, run: askToGiveUp }];
  return (
    <TableScreen
      state={state}
      record={record}
      who={who}
      title={occasion?.title ?? t.tableScreen.gameNumber(state.round)}
      tags={state.assisted ? [t.localGame.assisted] : []}
      play={(move) => table.play(move)}
      manual={!solo || !leads || hint.open || state.justTookBack}
      tip={hint.tip && { ...hint.tip, action: letPlayGoOn }}
      menu={[...next.menu, changeRivals, { label: t.localGame.saveRecord, run: saveRecord }, ...giveUp]}
      tools={
        solo ? (
          <>
            <IconButton icon="undo" label={t.localGame.takeBack} idle={!state.canTakeBack} onClick={takeBack} />
            <IconButton icon="hint" label={t.localGame.hint} idle={!hint.available} onClick={hint.ask} />
          </>
        ) : (
          view.seat !== null && <Button onClick={() => table.conceal()}>{t.localGame.hideHand}</Button>
        )
      }
      handOver={handOver !== null}
      cover={
        handOver !== null && (
          <>
            <h2 tabIndex={-1}>{t.localGame.passTo(who(handOver).name)}</h2>
            <HandSlider key={handOver} owner={who(handOver).name} onOpen={() => table.reveal()} />
          </>
        )
      }
      afterwards={
        <>
          {hasLadderBot(table.match) ? (
            <LadderResult match={table.match} nextGame={next.button} rematch={() => void table.rematch()} />
          ) : (
            (occasion?.next ?? next.button)
          )}
          {record && <AfterGame key={state.round} record={record} />}
          <div class="buttons">
            <button type="button" class="link" onClick={changeRivals.run}>
              {changeRivals.label}
            </button>
            {solo && (
              <a class="link" href="#/ladder">
                {t.home.ladder.title}
              </a>
            )}
          </div>
        </>
      }
    >
      {next.dialog}
      {hint.refused && <UnavailableDialog need="hint" onClose={hint.dismiss} />}
      {changingRivals && <RivalsDialog onClose={() => setChangingRivals(false)} />}
      {givingUpAt === table.match.game && !result && holder !== null && (
        <GiveUpDialog
          match={table.match}
          player={who(holder)}
          onConfirm={() => table.giveUp()}
          onClose={() => setGivingUpAt(null)}
        />
      )}
    </TableScreen>
  );
}
