import type { JSX } from "preact";
import { words } from "../platform/language.ts";
import { Dialog } from "../ui/dialog.tsx";
import { moreWords } from "../ui/more.ts";
import "./keys-dialog.css";

export function KeysDialog({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title={words().keys} onClose={onClose}>
      <dl class="keys">
        {moreWords().keyHelp.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
