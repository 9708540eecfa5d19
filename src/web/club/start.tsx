// An organiser's buttons for a night or a league: starting it, with its settings folded away, and changing its course.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Occasion, TournamentView } from "../../client/index.ts";
import { LEAGUE_DEFAULTS, MAX_ROUNDS, NIGHT_DEFAULTS } from "../../protocol/club-requests.ts";
import { type Rules, rulesInForce } from "../../rules/house-rules.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { common } from "../../text/en/page/common.ts";
import { online } from "../../text/en/page/online.ts";
import { setup } from "../../text/en/page/setup.ts";
import { houseRules } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { HouseRulesField } from "../ui/house-rules.tsx";
import { Action, useAction } from "./action.tsx";
import { amountOf } from "./time.tsx";
import type { VisitProps } from "./visit.ts";

interface Format {
  rounds: number;
  rules: Rules;
}

export const FIRST_FORMAT: Format = { rounds: 3, rules: {} };
const ROUNDS = Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1);

interface OptionsProps {
  format: Format;
  onChange(change: Partial<Format>): void;
  children: ComponentChildren;
}

function Options({ format: { rounds, rules }, onChange, children }: OptionsProps): JSX.Element {
  const t = text({ clubRounds, houseRules, setup });
  const named = rulesInForce(rules).map((rule) => t.houseRules[rule].name);
  return (
    <Fold
      title={t.clubRounds.options}
      note={`${t.clubRounds.roundCount(rounds)} · ${named.join(", ") || t.setup.usualRules}`}
    >
      <div class="club-grid">
        <Select
          label={t.clubRounds.rounds}
          options={ROUNDS}
          value={rounds}
          text={String}
          onChange={(rounds) => onChange({ rounds })}
        />
        {children}
      </div>
      <small>{t.clubRounds.roundLengthNote}</small>
      <HouseRulesField rules={rules} onChange={(rules) => onChange({ rules })} />
    </Fold>
  );
}

/** The settings, a function that changes some, and one that draws the choice of a length of time. */
function useSettings<Name extends string>(defaults: Record<Name, number>) {
  const [settings, setSettings] = useState({ ...FIRST_FORMAT, ...defaults });
  const change = (some: object): void => setSettings({ ...settings, ...some });
  const length = (name: Name, label: string, unit: Parameters<typeof amountOf>[0], options: number[]): JSX.Element => (
    <Select<number>
      label={label}
      options={options}
      value={settings[name]}
      text={(count) => amountOf(unit, count)}
      onChange={(count) => change({ [name]: count })}
    />
  );
  return { settings, change, length };
}

export function StartNight({ visit }: VisitProps): JSX.Element {
  const t = text({ clubRounds, online });
  const { settings, change, length } = useSettings(NIGHT_DEFAULTS);
  return (
    <>
      <Action primary label={t.clubRounds.startNight} run={() => visit.club.startNight(settings)} />
      <Options format={settings} onChange={change}>
        {length("clockSeconds", t.online.clock, "second", [10, 15, 20, 30, 60])}
        {length("roundMinutes", t.clubRounds.roundLength, "minute", [3, 5, 10, 15, 20, 30])}
        {length("breakSeconds", t.clubRounds.breakLength, "second", [10, 20, 60, 120, 300])}
      </Options>
    </>
  );
}

export function StartLeague({ visit }: VisitProps): JSX.Element {
  const t = text({ clubRounds, online });
  const { settings, change, length } = useSettings(LEAGUE_DEFAULTS);
  const entrants = visit.state.members.filter(({ inLeague }) => inLeague).length;
  return (
    <>
      <Action
        primary
        label={t.clubRounds.startLeague}
        warning={t.clubRounds.startLeagueText(entrants)}
        run={() => visit.club.startLeague(settings)}
      />
      <Options format={settings} onChange={change}>
        {length("turnHours", t.online.clock, "hour", [6, 12, 24, 48, 72])}
        {length("roundDays", t.clubRounds.roundLength, "day", [3, 7, 14, 21, 30])}
      </Options>
    </>
  );
}

export function EndEarly({ visit, occasion }: VisitProps & { occasion: Occasion }): JSX.Element | null {
  const t = text({ clubRounds });
  const { round, rounds } = visit.state[occasion] as TournamentView;
  if (!visit.self?.organiser || round === rounds) return null;
  return (
    <Action
      label={t.clubRounds.endEarly}
      warning={t.clubRounds.endEarlyText}
      run={() => visit.club.cutShort(occasion)}
    />
  );
}

export function VoidRound({ visit, night }: VisitProps & { night: TournamentView }): JSX.Element | null {
  const { clubRounds: t, common: words } = text({ clubRounds, common });
  const { act, dialogs } = useAction();
  // The choice is made when the dialog opens, so a round that begins meanwhile is not voided by mistake.
  const [chosen, setChosen] = useState<number | null>(null);
  const played = Array.from({ length: night.round }, (_, index) => night.round - index);
  const rounds = played.filter((round) => !night.voidedRounds.includes(round));
  if (!visit.self?.organiser || rounds.length === 0) return null;
  const close = (): void => setChosen(null);
  function confirm(round: number): void {
    close();
    act(() => visit.club.voidRound(round));
  }
  return (
    <>
      <Button onClick={() => setChosen(rounds[0])}>{t.voidRound}</Button>
      {chosen !== null && rounds.includes(chosen) && (
        <Dialog title={t.voidRound} onClose={close}>
          <p>{t.voidRoundText}</p>
          {rounds.length > 1 && (
            <Select label={t.whichRound} options={rounds} value={chosen} text={t.roundNumber} onChange={setChosen} />
          )}
          <div class="buttons">
            <Button onClick={close}>{words.cancel}</Button>
            <Button primary onClick={() => confirm(chosen)}>
              {t.voidRoundNumber(chosen)}
            </Button>
          </div>
        </Dialog>
      )}
      {dialogs}
    </>
  );
}
