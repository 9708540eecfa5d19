import type { ComponentChildren, JSX } from "preact";
import "./action-bar.css";

/** A screen's main action and its messages, which stay in view while the rest scrolls. It goes last. */
export function ActionBar({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="action-bar">{children}</div>;
}
