import type { ComponentChildren, JSX } from "preact";
import { Icon, type IconName } from "./icon.tsx";
import "./button.css";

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
