import type { JSX } from "preact";
import { HOUSE_RULES, type Rules } from "../../rules/deal.ts";
import { words } from "../platform/language.ts";
import { Switch } from "./fields.tsx";
import { moreWords } from "./more.ts";

interface HouseRulesFieldProps {
  rules: Rules;
  /** People share the device, so nobody could jump in unseen. */
  shared?: boolean;
  onChange(rules: Rules): void;
}

export function HouseRulesField({ rules, shared, onChange }: HouseRulesFieldProps): JSX.Element {
  return (
    <fieldset class="panel">
      <legend>{moreWords().houseRules}</legend>
      {HOUSE_RULES.filter((rule) => !(shared && rule === "jumpIn")).map((rule) => (
        <Switch
          key={rule}
          label={words().ruleNames[rule]}
          note={moreWords().ruleNotes[rule]}
          checked={rules[rule] ?? false}
          onChange={(on) => onChange({ ...rules, [rule]: on })}
        />
      ))}
      {shared && <small>{moreWords().noSharedJumpIn}</small>}
    </fieldset>
  );
}
