// People who share a device open a hand with this slider. A tap can land anywhere at any time, so no tap may open it.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { localGame } from "../../text/en/page/local-game.ts";
import { text } from "../platform/language.ts";
import { Icon } from "../ui/icon.tsx";
import "./hand-slider.css";

/** How many separate key presses or screen reader gestures take the knob to the end. */
const STEPS = 3;
/** The part of the track that a finger must cover. */
const FAR_ENOUGH = 0.9;

interface HandSliderProps {
  owner: string;
  onOpen(): void;
}

export function HandSlider({ owner, onOpen }: HandSliderProps): JSX.Element {
  const t = text({ localGame }).localGame;
  const track = useRef<HTMLDivElement>(null);
  /** From 0 at the start of the track to 1 at its end. */
  const [position, setPosition] = useState(0);
  /** The press that holds the knob. */
  const grip = useRef<PointerEvent | null>(null);
  const step = Math.round(position * STEPS);

  function reset(): void {
    grip.current = null;
    setPosition(0);
  }

  function grab(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    // If a double click has selected text here, the browser would drag that text instead.
    getSelection()?.removeAllRanges();
    reset();
    grip.current = event;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  function drag(event: PointerEvent): void {
    if (event.pointerId !== grip.current?.pointerId) return;
    // The knob is as wide as the track is high.
    const { width, height } = (track.current as Element).getBoundingClientRect();
    const travelled = (event.x - grip.current.x) / (width - height);
    if (Math.abs(event.y - grip.current.y) > height) reset();
    else if (event.type === "pointermove") setPosition(Math.min(Math.max(travelled, 0), 1));
    else if (travelled >= FAR_ENOUGH) onOpen();
  }

  /** A key such as End asks for the whole way at once, and gets one step like any other. */
  function takeStep(input: HTMLInputElement): void {
    const next = Math.min(input.valueAsNumber, step + 1);
    input.valueAsNumber = next;
    if (next === STEPS) onOpen();
    else setPosition(next / STEPS);
  }

  return (
    <div class="hand-slider" ref={track} style={{ "--position": position }}>
      <span class="label" aria-hidden="true">
        {t.slideToShow(owner)}
      </span>
      <span class="keys" aria-hidden="true">
        {t.stepsToShow(STEPS - step)}
      </span>
      <input
        class="unseen"
        type="range"
        max={STEPS}
        value={step}
        aria-label={t.slideToShow(owner)}
        aria-valuetext={t.stepsToShow(STEPS - step)}
        onKeyDown={(event) => event.repeat && event.key !== "Tab" && event.preventDefault()}
        onInput={({ currentTarget }) => takeStep(currentTarget)}
        onBlur={() => grip.current || reset()}
      />
      <i class="knob" onPointerDown={grab} onPointerMove={drag} onPointerUp={drag} onLostPointerCapture={reset}>
        <Icon name="arrow" />
      </i>
    </div>
  );
}
