// The seats of a table before the deal.
import type { ComponentChildren, JSX } from "preact";
import { type Animal, Portrait } from "./portrait.tsx";
import "./cloth-panel.css";
import "./chairs.css";

export function Chairs({ children }: { children: ComponentChildren }): JSX.Element {
  return <ol class="chairs cloth-panel">{children}</ol>;
}

interface ChairProps {
  seat: number;
  /** With none, the chair is empty. */
  animal?: Animal;
  name?: string;
  class?: string;
  children: ComponentChildren;
}

export function Chair({ seat, animal, name, class: kind = "", children }: ChairProps): JSX.Element {
  return (
    <li class={`chair ${kind}`} data-seat={seat}>
      {animal ? (
        <Portrait animal={animal} name={name} />
      ) : (
        <span class="vacancy display" aria-hidden="true">
          {seat + 1}
        </span>
      )}
      {children}
    </li>
  );
}
