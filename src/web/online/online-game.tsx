import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import { gameId } from "../../table/game-id.ts";
import type { TableState } from "../../table/table.ts";
import { AfterGame } from "../table/after-game.tsx";
import { NextGame } from "../table/next-game.tsx";
import { whoIs } from "../table/people.ts";
import type { MenuItem } from "../table/table-bar.tsx";
import { TableScreen } from "../table/table-screen.tsx";
import { IconButton } from "../ui/controls.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { DealDialog } from "./deal-check.tsx";
import { Invitation, SeatLinkDialog } from "./invitation.tsx";
import { collectMissedGames } from "./missed-games.ts";
import { Presence, ReactionsDialog } from "./presence.tsx";
import { tellRefusal } from "./server.ts";
import { useAttempt } from "./use-attempt.ts";
import { useWaitingAdvice, waitingForDeal } from "./waiting.tsx";

type Sheet = "invite" | "seatLink" | "deal" | "leave" | "react";

interface OnlineGameProps {
  table: OnlineTable;
  state: OnlineState;
  game: TableState;
}

/** A spectator may have sat in the game and left it. It must be kept as their own before it is kept as watched. */
function useOwnGamesFirst({ seat, record }: OnlineState): boolean {
  const [collectedFor, setCollectedFor] = useState<OnlineState["record"]>(null);
  useEffect(() => {
    if (record && seat === null) void collectMissedGames().then(() => setCollectedFor(record));
  }, [record]);
  return seat !== null || collectedFor === record;
}

export function OnlineGame({ table, state, game }: OnlineGameProps): JSX.Element {
  const m = moreWords().online;
  const { seat, host, seats, record, dealCheck } = state;
  const { attempt, problem, dismiss } = useAttempt();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const close = (): void => setSheet(null);
  const who = whoIs(game.seats, seat);

  const mayKeep = useOwnGamesFirst(state);
  const advice = useWaitingAdvice(table, state, attempt);

  const reactButton = <IconButton icon="smile" label={m.react} onClick={() => setSheet("react")} />;
  const opens = (label: string, sheet: Sheet): MenuItem => ({ label, run: () => setSheet(sheet) });
  const seated = seat === null ? [] : [opens(m.otherDevice, "seatLink"), opens(m.leave, "leave")];
  return (
    <TableScreen
      state={game}
      who={who}
      title={words().gameNumber(game.round)}
      tags={[
        state.connection === "connected" ? m.connected : m.offline,
        ...(state.spectators ? [m.spectators(state.spectators)] : []),
      ]}
      play={(move) => table.play(move)}
      explainFailure={tellRefusal}
      menu={[opens(m.invite, "invite"), opens(m.deal.title, "deal"), ...seated]}
      advice={advice}
      tools={reactButton}
      cover={<p>{m.watching}</p>}
      seatExtra={(each) => <Presence state={state} seat={each} />}
      afterwards={
        <>
          {state.dealReplaced && <p role="status">{m.dealReplaced}</p>}
          {seat !== null && seat === host ? (
            <NextGame
              players={game.seats}
              who={who}
              usual={state.settings.dealer}
              onDeal={(dealer) => attempt(() => table.rematch(dealer))}
            />
          ) : (
            <p>{waitingForDeal(state)}</p>
          )}
          {record && mayKeep && (
            <AfterGame
              apart
              key={gameId(record)}
              record={{
                ...record,
                played: { at: Date.now(), seat, online: true, excused: seats[seat ?? -1]?.excused },
              }}
            >
              {reactButton}
            </AfterGame>
          )}
          {dealCheck && (
            <button type="button" class={dealCheck.holds ? "link good" : "link bad"} onClick={() => setSheet("deal")}>
              {dealCheck.holds ? `✓ ${m.deal.holds}` : `✗ ${m.deal.broken}`}
            </button>
          )}
        </>
      }
    >
      {sheet === "invite" && (
        <Dialog title={m.invite} onClose={close}>
          <Invitation table={table} />
        </Dialog>
      )}
      {sheet === "seatLink" && <SeatLinkDialog table={table} onClose={close} />}
      {sheet === "deal" && <DealDialog state={state} onClose={close} />}
      {sheet === "react" && (
        <ReactionsDialog
          onReact={seat === null ? undefined : (reaction) => attempt(() => table.react(reaction))}
          onClose={close}
        />
      )}
      {sheet === "leave" && (
        <Confirm
          title={m.leaveTitle}
          text={game.result ? m.leaveAfterText : m.leaveText}
          action={m.leave}
          onConfirm={() => attempt(() => table.leave())}
          onClose={close}
        />
      )}
      {problem && (
        <Dialog title={m.notDone} onClose={dismiss}>
          <p>{problem}</p>
        </Dialog>
      )}
    </TableScreen>
  );
}
