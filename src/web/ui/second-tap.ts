const DOUBLE_TAP_MS = 550;
const FINGER_SLIP_PX = 16;

type Tap = { click: MouseEvent; path: EventTarget[] };

let earlier: Tap | undefined;
let latest: Tap | undefined;
const note = (click: MouseEvent): void => {
  earlier = latest;
  latest = { click, path: click.composedPath() };
};
addEventListener("click", note, true);

/**
 * Whether a click is the second half of a double tap, and so lands on whatever the first half put under the finger.
 * It is not if the first half was on `steady` too. Touch screens do not all count clicks, so time and place decide.
 */
export const isSecondTap = (click: MouseEvent, steady: EventTarget | null = click.currentTarget): boolean =>
  // The keyboard's clicks have no detail.
  click.detail > 0 &&
  earlier !== undefined &&
  !earlier.path.includes(steady as EventTarget) &&
  click.timeStamp - earlier.click.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(click.x - earlier.click.x, click.y - earlier.click.y) < FINGER_SLIP_PX;
