import type { JSX } from "preact";
import type { View } from "../../rules/view.ts";
import { words } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { Who } from "../ui/player-names.ts";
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
  const t = words();
  return (
    <Dialog title={t.aim(sends)} onClose={onClose}>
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
            <b>{who(seat).name}</b> <small>{t.holding(view.seats[seat].handCount, view.seats[seat].stockCount)}</small>
          </button>
        ))}
      </div>
      <Button onClick={onClose}>{t.cancel}</Button>
    </Dialog>
  );
}
