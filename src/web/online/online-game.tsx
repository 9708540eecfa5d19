import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import { gameId } from "../../table/game-id.ts";
import type { TableState } from "../../table/table.ts";
import { dealCheck as dealCheckText } from "../../text/en/page/deal-check.ts";
import { online as onlineText } from "../../text/en/page/online.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { useRequest } from "../network/requests.tsx";
import { describeRefusal } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { AfterGame } from "../table/after-game.tsx";
import type { MenuItem } from "../table/table-bar.tsx";
import { TableScreen } from "../table/table-screen.tsx";
import { useNextGame } from "../table/use-next-game.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { whoIs } from "../ui/player-names.ts";
import { DealDialog } from "./deal-dialog.tsx";
import { InvitationPanel, SeatLinkDialog } from "./invitation.tsx";
import { collectMissedGames } from "./missed-games.ts";
import { useNewcomers } from "./newcomers.tsx";
import { NotifyDialog, notifyOffer } from "./notify-offer.tsx";
import { Presence, ReactionsDialog } from "./presence.tsx";
import { seatNames } from "./seats.tsx";
import { useWaitingTip, waitingForDeal } from "./waiting.tsx";

type DialogName = "invite" | "seatLink" | "deal" | "leave" | "react" | "notify";

/** What a table gets from the screen that opened it. */
export interface TableFraming {
  title?: string;
  tags?: string[];
  /** What the result shows in place of the button for the next deal. */
  afterwards?: ComponentChildren;
  /** Lets a spectator take a free seat. */
  onSit?(name: string): Promise<void>;
}

interface OnlineGameProps extends TableFraming {
  table: OnlineTable;
  state: OnlineState;
  game: TableState;
}

/** Mostly a second or two and now and then four, as a person takes, so that rivals cannot tell a forced move by it. */
const humanPause = (): number => 700 + 1000 * Math.random() + 2500 * Math.random() ** 3;

/** A spectator may have sat in the game and left it. It must be kept as their own before it is kept as watched. */
function useOwnGamesFirst({ seat, record }: OnlineState): boolean {
  const [collectedFor, setCollectedFor] = useState<OnlineState["record"]>(null);
  useEffect(() => {
    if (record && seat === null) void collectMissedGames().then(() => setCollectedFor(record));
  }, [record]);
  return seat !== null || collectedFor === record;
}

function costOfLeaving({ game, seat, club, arranged }: OnlineState): string {
  const t = text({ online: onlineText });
  if (game?.result || seat === null) return t.online.leaveAfterText;
  return arranged ? t.online.leaveArrangedText : club ? t.online.leaveClubText : t.online.leaveText;
}

export function OnlineGame({ table, state, game, title, tags = [], afterwards, onSit }: OnlineGameProps): JSX.Element {
  const t = text({ dealCheck: dealCheckText, online: onlineText, tableScreen });
  const { seat, host, seats, record, dealCheck, arranged, nextSeat } = state;
  const { request, problem, dismiss } = useRequest();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = (): void => setDialog(null);
  const who = whoIs(game.seats, seat);

  const mayKeep = useOwnGamesFirst(state);
  const newcomers = useNewcomers(table, state, request, onSit);
  const tip = useWaitingTip(table, state, request) ?? newcomers.tip ?? notifyOffer(state, () => setDialog("notify"));

  const hosts = host !== null && host === (seat ?? nextSeat);
  const next = useNextGame(game, who, state.settings.dealer, (dealer) => request(() => table.rematch(dealer)));

  const seatChanges = (
    <>
      {nextSeat !== null && <p role="status">{t.online.seatedForNext(seatNames(seats)[nextSeat] as string)}</p>}
      {newcomers.announcements.length > 0 && <p>{newcomers.announcements.join(" ")}</p>}
      {newcomers.choices.map(({ label, run }) => (
        <Button key={label} primary={newcomers.canSit} onClick={run}>
          {label}
        </Button>
      ))}
    </>
  );

  const reactButton = <IconButton icon="smile" label={t.online.react} onClick={() => setDialog("react")} />;
  const opens = (label: string, dialog: DialogName): MenuItem => ({ label, run: () => setDialog(dialog) });
  const ofSeat = !table.token ? [] : [opens(t.online.otherDevice, "seatLink"), opens(t.online.leave, "leave")];
  return (
    <TableScreen
      state={game}
      record={record}
      forcedPause={humanPause}
      who={who}
      title={title ?? t.tableScreen.gameNumber(game.round)}
      tags={[
        ...tags,
        state.connection === "connected" ? t.online.connected : t.online.offline,
        ...(state.spectators ? [t.online.spectators(state.spectators)] : []),
      ]}
      play={(move) => table.play(move)}
      explainFailure={describeRefusal}
      menu={[
        ...(hosts ? next.menu : []),
        ...(arranged ? [] : [opens(t.online.invite, "invite")]),
        opens(t.dealCheck.title, "deal"),
        ...newcomers.choices,
        ...ofSeat,
      ]}
      tip={tip}
      tools={reactButton}
      cover={
        <>
          {nextSeat === null && <p>{newcomers.canSit ? t.online.watchingCanSit : t.online.watching}</p>}
          {seatChanges}
        </>
      }
      seatExtra={(each) => <Presence state={state} seat={each} />}
      afterwards={
        <>
          {afterwards ?? (hosts ? next.button : !arranged && <p>{waitingForDeal(state)}</p>)}
          {seatChanges}
          {record && mayKeep && (
            <AfterGame
              apart
              key={gameId(record)}
              record={{
                ...record,
                played: {
                  at: Date.now(),
                  seat,
                  online: true,
                  excused: seats[seat ?? -1]?.excused,
                  portraits: seats.map((each) => each?.portrait ?? null),
                },
              }}
            >
              {reactButton}
              {dealCheck?.holds && (
                <IconButton icon="check" label={t.dealCheck.holds} onClick={() => setDialog("deal")} />
              )}
            </AfterGame>
          )}
          {dealCheck && !dealCheck.holds && (
            <button type="button" class="link bad" onClick={() => setDialog("deal")}>
              ✗ {t.dealCheck.broken}
            </button>
          )}
        </>
      }
    >
      {hosts && next.dialog}
      {newcomers.dialog}
      {dialog === "invite" && (
        <Dialog title={t.online.invite} onClose={close}>
          <InvitationPanel table={table} />
        </Dialog>
      )}
      {dialog === "seatLink" && <SeatLinkDialog table={table} onClose={close} />}
      {dialog === "notify" && <NotifyDialog onClose={close} />}
      {dialog === "deal" && <DealDialog state={state} onClose={close} />}
      {dialog === "react" && (
        <ReactionsDialog
          state={state}
          onReact={seat === null ? undefined : (reaction) => request(() => table.react(reaction))}
          onClose={close}
        />
      )}
      {dialog === "leave" && (
        <Confirm
          title={t.online.leaveTitle}
          message={costOfLeaving(state)}
          action={t.online.leave}
          onConfirm={() => request(() => table.leave())}
          onClose={close}
        />
      )}
      {problem && (
        <Dialog title={t.online.notDone} onClose={dismiss}>
          <p>{problem}</p>
        </Dialog>
      )}
    </TableScreen>
  );
}
