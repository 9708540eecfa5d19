import type { JSX } from "preact";
import { type OnlineState, PACES, type SettingsChange } from "../../client/index.ts";
import { rulesInForce } from "../../rules/house-rules.ts";
import { fullText } from "../platform/full-text.ts";
import { DealerSelect } from "../ui/dealer-select.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { HouseRulesField } from "../ui/house-rules.tsx";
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
  const t = fullText();
  return (
    <>
      <section class="panel">
        <Segments
          label={t.online.pace}
          options={PACES}
          value={settings.pace}
          text={(pace) => t.online.paces[pace]}
          onChange={(pace) => configure({ pace })}
        />
        <small>{t.online.paceNotes[settings.pace]}</small>
        {settings.pace === "clock" && (
          <Select
            label={t.online.clock}
            options={[...new Set([...CLOCKS, settings.clockSeconds])]}
            value={settings.clockSeconds}
            text={t.online.seconds}
            onChange={(clockSeconds) => configure({ clockSeconds })}
          />
        )}
        <DealerSelect
          names={seatNames(seats).map((name, seat) => name ?? t.setup.seat(seat + 1))}
          value={settings.dealer}
          onChange={(dealer) => configure({ dealer })}
        />
      </section>
      <HouseRulesField rules={settings.rules} onChange={(rules) => configure({ rules })} />
    </>
  );
}

export function SettingsSummary({ state: { settings, seats } }: { state: OnlineState }): JSX.Element {
  const t = fullText();
  const { pace, dealer, rules } = settings;
  return (
    <section class="panel">
      <p>
        <b>{t.online.paces[pace]}.</b> {pace === "clock" && `${t.online.seconds(settings.clockSeconds)}. `}
        {t.online.paceNotes[pace]}
      </p>
      <p>
        <b>{t.setup.dealer}:</b>{" "}
        {dealer === "lot" ? t.setup.byLot : (seatNames(seats)[dealer] ?? t.setup.seat(dealer + 1))}
      </p>
      {rulesInForce(rules).map((rule) => (
        <p key={rule}>
          <b>{t.houseRules[rule].name}.</b> {t.houseRules[rule].note}
        </p>
      ))}
    </section>
  );
}
