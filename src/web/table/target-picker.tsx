import type { JSX } from "preact";
import type { View } from "../../rules/view.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import "./target-picker.css";

interface TargetPickerProps {
  view: View;
  /** In the order in which they sit on the screen. */
  targets: number[];
  sends: number;
  suggested?: number;
  who: Who;
  onPick(target: number): void;
  onClose(): void;
}

export function TargetPicker({
  view,
  targets,
  sends,
  suggested,
  who,
  onPick,
  onClose,
}: TargetPickerProps): JSX.Element {
  const t = text();
  return (
    <Dialog title={t.table.aim(sends)} onClose={onClose}>
      <div class="targets">
        {targets.map((seat) => (
          <button
            key={seat}
            type="button"
            class="button target"
            data-seat={seat}
            data-suggested={seat === suggested}
            onClick={() => onPick(seat)}
          >
            <b>{who(seat).name}</b>{" "}
            <small>{t.table.holding(view.seats[seat].handCount, view.seats[seat].stockCount)}</small>
          </button>
        ))}
      </div>
      <Button onClick={onClose}>{t.common.cancel}</Button>
    </Dialog>
  );
}
