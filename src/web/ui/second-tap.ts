const DOUBLE_TAP_MS = 350;
const FINGER_SLIP_PX = 16;

let earlier: MouseEvent | undefined;
let latest: MouseEvent | undefined;
addEventListener(
  "click",
  (click) => {
    [earlier, latest] = [latest, click];
  },
  true,
);

/**
 * Whether a click is the second half of a double tap, which lands on whatever the first half put under the finger.
 * Touch screens do not all count clicks in `detail`, and it is 0 for the keyboard.
 */
export const isSecondTap = (click: MouseEvent): boolean =>
  click.detail > 0 &&
  earlier !== undefined &&
  click.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(click.x - earlier.x, click.y - earlier.y) < FINGER_SLIP_PX;
