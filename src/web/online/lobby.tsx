import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isLevel, LEVELS, type Level } from "../../bots/bot.ts";
import type { OnlineState, OnlineTable, SettingsChange } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { setup } from "../../text/en/page/setup.ts";
import { levels, players } from "../../text/en/shared/setup.ts";
import { type SendRequest, useRequest } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { ActionBar } from "../ui/action-bar.tsx";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Chair, Chairs } from "../ui/chairs.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { PLAYER_COUNTS } from "../ui/player-counts.ts";
import { SitForm } from "./form.tsx";
import { InvitationPanel, SeatLinkDialog } from "./invitation.tsx";
import { HostSettings, SettingsSummary } from "./lobby-settings.tsx";
import type { TableFraming } from "./online-game.tsx";
import { seatNames, seatPortraits } from "./seats.tsx";
import { spacedCode } from "./table-address.ts";
import { type LobbyChanges, useLobbyChanges } from "./use-lobby-changes.ts";
import { waitingForDeal } from "./waiting.tsx";
import "./lobby.css";

interface LobbyProps {
  table: OnlineTable;
  state: OnlineState;
}

export function Lobby({ table, state, title, onSit }: LobbyProps & TableFraming): JSX.Element {
  const t = text({ online, setup });
  const { request, problem } = useRequest();
  const changes = useLobbyChanges(table);
  const [dialog, setDialog] = useState<"seatLink" | "leave" | null>(null);
  const close = (): void => setDialog(null);
  const { seat, host, seats } = state;
  const freeSeats = seats.filter((each) => !each).length;
  const hosting = seat !== null && seat === host;
  const names = seatNames(seats).filter(Boolean).join(", ");
  useEffect(() => announce(`${t.setup.players}: ${names}`), [names]);

  const configure = (change: SettingsChange): void => request(() => changes.configure(change));
  return (
    <Page title={title ?? t.online.table(spacedCode(table.code))} wide>
      <div class="lobby">
        {seat === null && freeSeats > 0 && onSit && <SitForm title={t.online.seatFree} onSit={onSit} />}
        <section class="panel lobby-invitation" aria-label={t.online.invite}>
          <InvitationPanel table={table} />
        </section>
        <section class="stack lobby-seats" aria-label={t.setup.players}>
          {hosting && (
            <div class="seat-count">
              <Segments
                label={t.setup.players}
                options={PLAYER_COUNTS}
                value={changes.settings.seats}
                text={String}
                onChange={(seats) => configure({ seats })}
              />
            </div>
          )}
          <Chairs>
            {seats.map((_, each) => (
              <LobbySeat
                key={each}
                table={table}
                state={state}
                seat={each}
                changes={changes}
                request={hosting ? request : null}
              />
            ))}
          </Chairs>
          {seat === null && freeSeats === 0 && <p>{t.online.lobbyFull}</p>}
          {state.spectators > 0 && <small>{t.online.spectators(state.spectators)}</small>}
        </section>
        {hosting ? (
          <HostSettings settings={changes.settings} seats={seats} configure={configure} />
        ) : (
          <SettingsSummary state={state} />
        )}
        {seat !== null && (
          <div class="buttons lobby-exits">
            <Button onClick={() => setDialog("seatLink")}>{t.online.otherDevice}</Button>
            <Button onClick={() => setDialog("leave")}>{t.online.leave}</Button>
          </div>
        )}
        <ActionBar>
          <p class="problem panel warning" role="alert">
            {problem}
          </p>
          {hosting ? (
            <button type="button" class="button primary large" onClick={() => request(changes.start)}>
              {freeSeats > 0 ? t.online.dealWithBots(freeSeats) : t.setup.deal}
            </button>
          ) : (
            <p class="panel">{waitingForDeal(state)}</p>
          )}
        </ActionBar>
      </div>
      {dialog === "seatLink" && <SeatLinkDialog table={table} onClose={close} />}
      {dialog === "leave" && (
        <Confirm
          title={t.online.leaveTitle}
          message={t.online.leaveLobbyText}
          action={t.online.leave}
          onConfirm={() => request(() => table.leave())}
          onClose={close}
        />
      )}
    </Page>
  );
}

/** `request` is null unless the viewer is the host. */
function LobbySeat({
  table,
  state,
  seat,
  changes,
  request,
}: LobbyProps & { seat: number; changes: LobbyChanges; request: SendRequest | null }): JSX.Element {
  const t = text({ levels, online, players, setup });
  const sitter = state.seats[seat];
  const name = seatNames(state.seats)[seat];
  const chair = { seat, class: "lobby-seat", animal: seatPortraits(state.seats)[seat], name: name ?? undefined };
  if (request && (!sitter || isLevel(sitter.bot))) {
    return (
      <Chair {...chair}>
        <Select<Level | null>
          label={t.setup.seat(seat + 1)}
          options={[null, ...LEVELS]}
          value={changes.botAt(seat)}
          text={(level) => (level ? t.setup.botOfLevel(t.levels[level]) : t.online.openSeat)}
          onChange={(level) => request(() => changes.seatBot(seat, level))}
        />
      </Chair>
    );
  }
  const notes = [
    seat === state.seat && t.players.you,
    seat === state.host && t.online.hostMark,
    sitter?.bot && t.setup.botOfLevel(t.levels[sitter.bot]),
    sitter?.away && t.online.away,
    !sitter && t.online.openSeat,
  ];
  return (
    <Chair {...chair}>
      {name && <b>{name}</b>} <small>{notes.filter(Boolean).join(" · ")}</small>
      {request && name && seat !== state.seat && (
        <IconButton icon="close" label={t.online.freeSeat(name)} onClick={() => request(() => table.freeSeat(seat))} />
      )}
    </Chair>
  );
}
