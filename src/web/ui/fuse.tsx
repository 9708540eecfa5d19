import type { JSX } from "preact";
import { FUSE_LENGTH } from "../../rules/core.ts";
import type { Fuse } from "../../rules/facts.ts";
import { text } from "../platform/language.ts";
import { Icon } from "./icon.tsx";
import "./fuse.css";

const ROPE = "M0 10q10-13 20 0t20 0 20 0 20 0 20 0";

export function FuseMeter({ fuse }: { fuse: Fuse }): JSX.Element {
  const burnt = (FUSE_LENGTH - fuse.left) / FUSE_LENGTH;
  return (
    <div class="fuse" data-live={fuse.state === "live"} style={{ "--burnt": burnt }}>
      <span class="rope">
        {["ash", "unburnt"].map((part) => (
          <svg key={part} class={part} viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
            <path d={ROPE} />
            <path d={ROPE} />
          </svg>
        ))}
        {fuse.state !== "spent" && (
          <span class="flame">
            <Icon name="spark" />
          </span>
        )}
      </span>
      <span class="bomb" aria-hidden="true">
        7
      </span>
      <span class="fuse-label">{text().table.fuse(fuse)}</span>
    </div>
  );
}
