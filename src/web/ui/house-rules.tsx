import type { JSX } from "preact";
import { HOUSE_RULES, type Rules } from "../../rules/house-rules.ts";
import { SUITS_SHARED_DEVICE } from "../../table/local.ts";
import { setup } from "../../text/en/page/setup.ts";
import { houseRules } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { Switch } from "./fields.tsx";

interface HouseRulesFieldProps {
  rules: Rules;
  /** People share the device, which rules out some house rules. */
  shared?: boolean;
  onChange(rules: Rules): void;
}

export function HouseRulesField({ rules, shared, onChange }: HouseRulesFieldProps): JSX.Element {
  return (
    <fieldset class="stack">
      <legend>{text({ setup }).setup.houseRules}</legend>
      {HOUSE_RULES.filter((rule) => !shared || SUITS_SHARED_DEVICE[rule]).map((rule) => (
        <Switch
          key={rule}
          label={text({ houseRules }).houseRules[rule].name}
          note={text({ houseRules }).houseRules[rule].note}
          checked={rules[rule] ?? false}
          onChange={(on) => onChange({ ...rules, [rule]: on })}
        />
      ))}
      {shared && <small>{text({ setup }).setup.noSharedJumpIn}</small>}
    </fieldset>
  );
}
