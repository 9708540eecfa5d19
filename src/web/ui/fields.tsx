import "./fields.css";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { HOUSE_RULES, type Rules } from "../../rules/deal.ts";
import { MAX_NAME_LENGTH } from "../../table/names.ts";
import { words } from "../platform/language.ts";
import { moreWords } from "./more.ts";

interface SwitchProps {
  label: string;
  note: string;
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, note, checked, disabled, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <span>
        <b>{label}</b> <small>{note}</small>
      </span>
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  maxLength?: number;
  onInput(text: string): void;
}

export function TextField({ label, value, placeholder, maxLength, onInput }: TextFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        spellcheck={false}
        // The browser counts UTF-16 units, of which a code point may take two.
        maxLength={maxLength ?? 2 * MAX_NAME_LENGTH}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </div>
  );
}

interface HouseRulesProps {
  rules: Rules;
  /** People share the device, so nobody could jump in unseen. */
  shared?: boolean;
  onChange(rules: Rules): void;
}

export function HouseRules({ rules, shared, onChange }: HouseRulesProps): JSX.Element {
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
