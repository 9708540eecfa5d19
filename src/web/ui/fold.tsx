import type { ComponentChildren, JSX } from "preact";
import { Icon } from "./icon.tsx";
import "./fold.css";

interface FoldProps {
  title: string;
  /** What is inside, in a few words. */
  note?: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A section that stays folded until it is asked for. */
export function Fold({ title, note, open, children }: FoldProps): JSX.Element {
  return (
    <details class="fold" open={open}>
      <summary>
        <span>
          <b class="display">{title}</b> {note && <small>{note}</small>}
        </span>
        <Icon name="down" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
