import type { JSX } from "preact";
import { type OnlineState, PACES, type SettingsChange } from "../../client/index.ts";
import { rulesInForce } from "../../rules/deal.ts";
import { words } from "../platform/language.ts";
import { DealerSelect } from "../ui/dealer-select.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { HouseRulesField } from "../ui/house-rules.tsx";
import { moreWords } from "../ui/more.ts";
import { seatNames } from "./seat-names.ts";
import type { LobbyChanges } from "./use-lobby-changes.ts";

const CLOCKS = [15, 30, 60, 120, 300];

export function HostSettings({
  settings,
  seats,
  configure,
}: {
  settings: LobbyChanges["settings"];
  seats: OnlineState["seats"];
  configure(change: SettingsChange): void;
}): JSX.Element {
  const m = moreWords();
  return (
    <>
      <section class="panel">
        <Segments
          label={m.online.pace}
          options={PACES}
          value={settings.pace}
          text={(pace) => m.online.paces[pace]}
          onChange={(pace) => configure({ pace })}
        />
        <small>{m.online.paceNotes[settings.pace]}</small>
        {settings.pace === "clock" && (
          <Select
            label={m.online.clock}
            options={[...new Set([...CLOCKS, settings.clockSeconds])]}
            value={settings.clockSeconds}
            text={m.online.seconds}
            onChange={(clockSeconds) => configure({ clockSeconds })}
          />
        )}
        <DealerSelect
          names={seatNames(seats).map((name, seat) => name ?? m.seat(seat + 1))}
          value={settings.dealer}
          onChange={(dealer) => configure({ dealer })}
        />
      </section>
      <HouseRulesField rules={settings.rules} onChange={(rules) => configure({ rules })} />
    </>
  );
}

export function SettingsSummary({ state: { settings, seats } }: { state: OnlineState }): JSX.Element {
  const t = words();
  const m = moreWords();
  const { pace, dealer, rules } = settings;
  return (
    <section class="panel">
      <p>
        <b>{m.online.paces[pace]}.</b> {pace === "clock" && `${m.online.seconds(settings.clockSeconds)}. `}
        {m.online.paceNotes[pace]}
      </p>
      <p>
        <b>{t.dealer}:</b> {dealer === "lot" ? t.byLot : (seatNames(seats)[dealer] ?? m.seat(dealer + 1))}
      </p>
      {rulesInForce(rules).map((rule) => (
        <p key={rule}>
          <b>{t.ruleNames[rule]}.</b> {m.ruleNotes[rule]}
        </p>
      ))}
    </section>
  );
}
