import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import { tableAddress } from "../../protocol/push-message.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { useWaking } from "../platform/waking.ts";
import { useBusyTab } from "../push/busy-tab.ts";
import { useNewsSeen } from "../push/past-news.ts";
import { useWakeLock } from "../table/use-wake-lock.ts";
import { Page, WayBack } from "../ui/page.tsx";
import { useTableState } from "../ui/use-table-state.ts";
import { Lobby } from "./lobby.tsx";
import { collectGamesAt, noteLeaving } from "./missed-games.ts";
import { OnlineGame, type TableFraming } from "./online-game.tsx";
import { RestoreNotice } from "./restore-notice.tsx";
import { Seated } from "./seats.tsx";
import { spacedCode } from "./table-address.ts";
import "./connected-table.css";

interface ConnectedTableProps extends TableFraming {
  table: OnlineTable;
  /** Where its Home button leads instead, such as "#/c/CODE". */
  back?: string;
}

/** Whether a live game may be dealt at any moment. After a game, that is so only while someone else is still here. */
function awaitsDeal({ game, settings, arranged, seats, seat }: OnlineState): boolean {
  if (settings.pace === "slow") return false;
  const hasCompany = seats.some((other, each) => each !== seat && other && !other.bot && !other.away);
  return !game || (game.result !== null && !arranged && hasCompany);
}

/** The lobby or the game of any online table. Whoever opened the table closes it, and moves on when it has closed. */
export function ConnectedTable({ table, back, ...framing }: ConnectedTableProps): JSX.Element {
  const t = text({ online });
  const state = useTableState(table);
  const { connection, game } = state;

  const address = tableAddress(table.code);
  useWaking(table);
  useWakeLock(awaitsDeal(state));
  useBusyTab(awaitsDeal(state) || game?.result === null, address);
  useNewsSeen(state.settings.pace === "slow" ? address : "", game?.view.turn);
  useEffect(() => table.onChange(() => table.state.closedBecause === "left" && noteLeaving(table)), [table]);
  useEffect(() => void (connection === "connected" && collectGamesAt(table)), [connection, game?.round]);

  return (
    <WayBack.Provider value={back}>
      <div role="status">
        {connection === "reconnecting" && <p class="notice reconnecting">{t.online.reconnecting}</p>}
        <RestoreNotice restore={state.restore} />
      </div>
      {game ? (
        <OnlineGame table={table} state={state} game={game} {...framing} />
      ) : state.arranged ? (
        <Page title={framing.title ?? t.online.table(spacedCode(table.code))}>
          <Seated seats={state.seats} />
          <p class="panel" role="status">
            {t.online.dealComing}
          </p>
        </Page>
      ) : (
        <Lobby table={table} state={state} {...framing} />
      )}
    </WayBack.Provider>
  );
}
