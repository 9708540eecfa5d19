import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "./icon.tsx";

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  /** It keeps its focus, which a disabled button would lose. */
  idle?: boolean;
  onClick(): void;
}

export function IconButton({ icon, label, pressed, idle, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={() => idle || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ButtonProps {
  primary?: boolean;
  onClick(): void;
  children: ComponentChildren;
}

export function Button({ primary, onClick, children }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={primary ? "button primary" : "button"} onClick={onClick}>
      {children}
    </button>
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
