import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { isTooLong, MAX_NAME_LENGTH } from "../../table/names.ts";
import { common } from "../../text/en/page/common.ts";
import { text } from "../platform/language.ts";
import "./fields.css";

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
  /** In characters, and by default that of a name. The field says so when the text is longer. */
  maxLength?: number;
  onInput(text: string): void;
}

export function TextField({
  label,
  value,
  placeholder,
  maxLength = MAX_NAME_LENGTH,
  onInput,
}: TextFieldProps): JSX.Element {
  const id = useId();
  const tooLong = isTooLong(value, maxLength);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        autocomplete="off"
        spellcheck={false}
        // The browser counts UTF-16 units, of which a code point may take two.
        maxLength={2 * maxLength}
        aria-invalid={tooLong}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      {tooLong && (
        <small class="bad" role="alert">
          {text({ common }).common.tooLong(maxLength)}
        </small>
      )}
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  options: readonly Value[];
  value: Value;
  text(option: Value): string;
  onChange(option: Value): void;
}

/** A few options side by side. */
export function Segments<Value>({ label, options, value, text, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segments">
      <legend>{label}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {text(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({ label, options, value, text, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => onChange(options[event.currentTarget.selectedIndex])}>
        {options.map((option) => (
          <option key={option} selected={option === value}>
            {text(option)}
          </option>
        ))}
      </select>
    </div>
  );
}
