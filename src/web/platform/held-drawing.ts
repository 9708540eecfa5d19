// A slow phone cannot redraw the table within the frame that answers a tap. So that frame shows only the answer, and
// the rest of the drawing waits for it. The game itself never waits: its move is made and saved in the tap.
import { options } from "preact";

/** Null unless a frame is being waited for. */
let waiting: (() => void)[] | null = null;

/** Installs Preact's render scheduler, without which a hold would stop no render. Each render runs through `wrap`. */
export function installRenderScheduler(wrap: (render: () => void) => void): void {
  options.debounceRendering = (render) => queueMicrotask(() => whenDrawingIsFree(() => wrap(render)));
}

/** Nothing is drawn by Preact until the next frame has been shown. */
export function holdDrawing(): void {
  if (waiting) return;
  const hold: (() => void)[] = [];
  waiting = hold;
  requestAnimationFrame(() => setTimeout(() => waiting === hold && release()));
}

export const isDrawingHeld = (): boolean => waiting !== null;

/** Does something at once or, during a hold, at the end of it. */
export function whenDrawingIsFree(act: () => void): void {
  if (waiting) waiting.push(act);
  else act();
}

function release(): void {
  const acts = waiting ?? [];
  waiting = null;
  for (const act of acts) act();
}

// A new press must meet the table as it now is, and a hidden page gets no frames.
for (const type of ["pointerdown", "click", "keydown", "visibilitychange"]) addEventListener(type, release, true);
