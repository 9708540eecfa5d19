import type { JSX } from "preact";
import { FUSE_LENGTH } from "../../rules/core.ts";
import { Icon } from "./icon.tsx";
import "./fuse.css";

const ROPE = "M0 10q10-13 20 0t20 0 20 0 20 0 20 0";

/** `burnt` is null once no seven is left to fire. */
export function Fuse({ burnt, label }: { burnt: number | null; label: string }): JSX.Element {
  return (
    <div class="fuse" data-live={burnt === FUSE_LENGTH} style={{ "--burnt": (burnt ?? FUSE_LENGTH) / FUSE_LENGTH }}>
      <span class="rope">
        {["ash", "unburnt"].map((part) => (
          <svg key={part} class={part} viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
            <path d={ROPE} />
            <path d={ROPE} />
          </svg>
        ))}
        {burnt !== null && (
          <span class="flame">
            <Icon name="spark" />
          </span>
        )}
      </span>
      <span class="bomb" aria-hidden="true">
        7
      </span>
      <span class="fuse-label">{label}</span>
    </div>
  );
}
