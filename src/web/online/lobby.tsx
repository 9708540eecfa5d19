import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LEVELS, type Level } from "../../bots/bot.ts";
import type { OnlineState, OnlineTable, SettingsChange } from "../../client/index.ts";
import { words } from "../platform/language.ts";
import { announce } from "../ui/announcer.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { moreWords } from "../ui/more.ts";
import { Page } from "../ui/page.tsx";
import { SitForm } from "./form.tsx";
import { InvitationPanel, SeatLinkDialog, spacedCode } from "./invitation.tsx";
import { HostSettings, SettingsSummary } from "./lobby-settings.tsx";
import { seatNames } from "./seat-names.ts";
import { type LobbyChanges, useLobbyChanges } from "./use-lobby-changes.ts";
import { type SendRequest, useRequest } from "./use-request.ts";
import { waitingForDeal } from "./waiting.tsx";
import "./lobby.css";

interface LobbyProps {
  table: OnlineTable;
  state: OnlineState;
}

export function Lobby({ table, state, onSit }: LobbyProps & { onSit(name: string): Promise<void> }): JSX.Element {
  const m = moreWords();
  const { request, problem } = useRequest();
  const changes = useLobbyChanges(table);
  const [showingSeatLink, setShowingSeatLink] = useState(false);
  const { seat, host, seats } = state;
  const freeSeats = seats.filter((each) => !each).length;
  const hosting = seat !== null && seat === host;
  const names = seatNames(seats).filter(Boolean).join(", ");
  useEffect(() => announce(`${m.players}: ${names}`), [names]);

  const configure = (change: SettingsChange): void => request(() => changes.configure(change));
  return (
    <Page title={m.online.table(spacedCode(table.code))}>
      {state.dealReplaced && (
        <p class="panel" role="status">
          {m.online.dealReplaced}
        </p>
      )}
      {seat === null && freeSeats > 0 && <SitForm title={m.online.seatFree} onSit={onSit} />}
      <section class="panel">
        <h2>{m.online.invite}</h2>
        <InvitationPanel table={table} />
      </section>
      <section class="panel">
        {hosting ? (
          <Segments
            label={m.players}
            options={[2, 3, 4]}
            value={changes.settings.seats}
            text={String}
            onChange={(seats) => configure({ seats })}
          />
        ) : (
          <h2>{m.players}</h2>
        )}
        <ol class="stack">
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
        </ol>
        {seat === null && freeSeats === 0 && <p>{m.online.lobbyFull}</p>}
        {state.spectators > 0 && <small>{m.online.spectators(state.spectators)}</small>}
      </section>
      {hosting ? (
        <HostSettings settings={changes.settings} seats={seats} configure={configure} />
      ) : (
        <SettingsSummary state={state} />
      )}
      <p class="problem bad" role="alert">
        {problem}
      </p>
      {hosting ? (
        <button type="button" class="button primary large" onClick={() => request(changes.start)}>
          {freeSeats > 0 ? m.online.dealWithBots(freeSeats) : m.deal}
        </button>
      ) : (
        <p class="panel">{waitingForDeal(state)}</p>
      )}
      {seat !== null && (
        <div class="buttons">
          <Button onClick={() => setShowingSeatLink(true)}>{m.online.otherDevice}</Button>
          <Button onClick={() => request(() => table.leave())}>{m.online.leave}</Button>
        </div>
      )}
      {showingSeatLink && <SeatLinkDialog table={table} onClose={() => setShowingSeatLink(false)} />}
    </Page>
  );
}

/** `request` is the host's alone. */
function LobbySeat({
  table,
  state,
  seat,
  changes,
  request,
}: LobbyProps & { seat: number; changes: LobbyChanges; request: SendRequest | null }): JSX.Element {
  const t = words();
  const m = moreWords();
  const sitter = state.seats[seat];
  const name = seatNames(state.seats)[seat];
  if (request && (!sitter || sitter.bot)) {
    return (
      <li class="lobby-seat" data-seat={seat}>
        <Select<Level | null>
          label={m.seat(seat + 1)}
          options={[null, ...LEVELS]}
          value={changes.botAt(seat)}
          text={(level) => (level ? m.botOfLevel(t.levels[level]) : m.online.openSeat)}
          onChange={(level) => request(() => changes.seatBot(seat, level))}
        />
      </li>
    );
  }
  const notes = [
    seat === state.seat && t.you,
    seat === state.host && m.online.hostMark,
    sitter?.bot && m.botOfLevel(t.levels[sitter.bot]),
    sitter?.away && m.online.away,
    !sitter && m.online.openSeat,
  ];
  return (
    <li class="lobby-seat" data-seat={seat}>
      <span>
        <b>{name}</b> <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {request && name && seat !== state.seat && (
        <IconButton icon="close" label={m.online.freeSeat(name)} onClick={() => request(() => table.freeSeat(seat))} />
      )}
    </li>
  );
}
