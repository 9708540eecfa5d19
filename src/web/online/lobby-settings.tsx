import type { JSX } from "preact";
import { type OnlineState, PACES, type SettingsChange } from "../../client/index.ts";
import { rulesInForce } from "../../rules/house-rules.ts";
import { online } from "../../text/en/page/online.ts";
import { setup } from "../../text/en/page/setup.ts";
import { houseRules } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { DealerSelect } from "../ui/dealer-select.tsx";
import { Segments, Select } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { HouseRulesField } from "../ui/house-rules.tsx";
import { seatNames } from "./seats.tsx";
import type { LobbyChanges } from "./use-lobby-changes.ts";

const CLOCKS = [15, 30, 60, 120, 300];

/** The settings in a line, which shows while they are folded away. */
function summaryOf(
  { pace, clockSeconds, dealer, rules }: LobbyChanges["settings"] | OnlineState["settings"],
  seats: OnlineState["seats"],
): string {
  const t = text({ houseRules, online, setup });
  return [
    pace === "clock" ? `${t.online.paces.clock}: ${t.online.secondsShort(clockSeconds)}` : t.online.paces[pace],
    rulesInForce(rules)
      .map((rule) => t.houseRules[rule].name)
      .join(", ") || t.setup.usualRules,
    dealer !== "lot" && `${t.setup.dealer}: ${seatNames(seats)[dealer] ?? t.setup.seat(dealer + 1)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function HostSettings({
  settings,
  seats,
  configure,
}: {
  settings: LobbyChanges["settings"];
  seats: OnlineState["seats"];
  configure(change: SettingsChange): void;
}): JSX.Element {
  const t = text({ online, setup });
  return (
    <Fold title={t.online.tableSettings} note={summaryOf(settings, seats)}>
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
      <HouseRulesField rules={settings.rules} onChange={(rules) => configure({ rules })} />
    </Fold>
  );
}

export function SettingsSummary({ state: { settings, seats } }: { state: OnlineState }): JSX.Element {
  const t = text({ houseRules, online });
  const { pace, rules } = settings;
  return (
    <Fold title={t.online.tableSettings} note={summaryOf(settings, seats)}>
      <p>
        <b>{t.online.paces[pace]}.</b> {t.online.paceNotes[pace]}
      </p>
      {rulesInForce(rules).map((rule) => (
        <p key={rule}>
          <b>{t.houseRules[rule].name}.</b> {t.houseRules[rule].note}
        </p>
      ))}
    </Fold>
  );
}
