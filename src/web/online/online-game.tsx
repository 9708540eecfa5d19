import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import type { TableState } from "../../table/table.ts";
import { archiveDeparture } from "../games/archive.ts";
import { setTrouble } from "../state/trouble.ts";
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
import { Presence, ReactionsDialog } from "./presence.tsx";
import { tellRefusal } from "./server.ts";
import { useAttempt } from "./use-attempt.ts";
import { useWaitingAdvice } from "./waiting.tsx";

type Sheet = "invite" | "moveSeat" | "deal" | "leave" | "react";

interface OnlineGameProps {
  table: OnlineTable;
  state: OnlineState;
  game: TableState;
}

export function OnlineGame({ table, state, game }: OnlineGameProps): JSX.Element {
  const m = moreWords().online;
  const { seat, host, seats, record, dealCheck } = state;
  const { attempt, problem } = useAttempt();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [dismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [problem]);
  const close = (): void => setSheet(null);
  const who = whoIs(game.seats, seat);

  const advice = useWaitingAdvice(state, (absent) => attempt(() => table.handToBot(absent)));

  async function leave(): Promise<void> {
    await table.leave();
    if (game.result || seat === null) return;
    const departure = {
      at: Date.now(),
      players: game.seats.map(({ name, bot }) => ({ name, bot })),
      seat,
      moves: game.view.history.length,
    };
    archiveDeparture(departure).catch(() => setTrouble("archive", true));
  }

  const reactButton = <IconButton icon="smile" label={m.react} onClick={() => setSheet("react")} />;
  const opens = (label: string, sheet: Sheet): MenuItem => ({ label, run: () => setSheet(sheet) });
  const seated = seat === null ? [] : [opens(m.moveSeat, "moveSeat"), opens(m.leave, "leave")];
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
          {seat !== null && seat === host ? (
            <NextGame
              players={game.seats}
              who={who}
              usual={state.settings.dealer}
              onDeal={(dealer) => attempt(() => table.rematch(dealer))}
            />
          ) : (
            host !== null && <p>{m.waitingForHost(who(host).name)}</p>
          )}
          {record && (
            <AfterGame
              apart
              key={game.round}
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
      {sheet === "moveSeat" && <SeatLinkDialog table={table} onClose={close} />}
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
          onConfirm={() => attempt(leave)}
          onClose={close}
        />
      )}
      {problem && !dismissed && (
        <Dialog title={m.notDone} onClose={() => setDismissed(true)}>
          <p>{problem}</p>
        </Dialog>
      )}
    </TableScreen>
  );
}
