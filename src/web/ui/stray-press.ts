// The page's one defence against a press that lands on what replaced its target: the second half of a double tap,
// a held or doubled key, or a tap that was on its way when the page changed by itself.
// It goes by timing, so it can miss. That is why nothing secret opens with a press: see `local/hand-slider.tsx`.
import { isDrawingHeld, whenDrawingIsFree } from "../platform/held-drawing.ts";

/** The slowest double click that systems offer, and how far a finger slips between its halves. */
const DOUBLE_TAP_MS = 900;
const SLIP_PX = 32;
/** A button has sunk this far by the time that it hears of a press. */
const SINK_PX = 3;
const DOUBLE_KEY_MS = 500;
/** Nobody sees a change and answers it sooner. */
const REACTION_MS = 250;

/** A dialog counts for its backdrop, which closes it. */
const CONTROLS = "a, button, input, select, label, summary, dialog";

interface Press {
  event: PointerEvent | KeyboardEvent;
  control: Element | null;
  label: string | undefined;
  /** Until this time, another like it is its second half. */
  until: number;
  /** A rival has moved since, and it is the player's turn again. */
  answered?: boolean;
}

/** The last press that was let through. */
let last: Press | null = null;
/** While this holds, changes to the page are a press's own doing. */
let pressing = false;
let pressEnd: ReturnType<typeof setTimeout> | undefined;
/** When each part of the page last changed by itself. */
const changedAt = new WeakMap<EventTarget, number>();

const controlAt = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROLS) : null);
const labelOf = (control: Element | null): string | undefined =>
  control?.getAttribute("aria-label") ?? control?.textContent;

const changedJustBefore = (press: Event, part: EventTarget | null): boolean =>
  press.timeStamp < (changedAt.get(part as EventTarget) ?? Number.NEGATIVE_INFINITY) + REACTION_MS;

/** Whether what was pressed has gone, means something else now, or lies behind a dialog. */
function wasReplaced({ control, label }: Press): boolean {
  const reachable = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return !reachable.contains(control) || labelOf(control) !== label;
}

function isCentredOn({ x, y }: PointerEvent, control: Element): boolean {
  const box = control.getBoundingClientRect();
  const below = box.y + box.height / 2 - y;
  return Math.abs(box.x + box.width / 2 - x) < 1.5 && below > -1.5 && below < 1.5 + SINK_PX;
}

interface PointerDown {
  event: PointerEvent;
  /** Measured at once: by the click, a radio is checked, and its bold label has moved its centre. */
  centred: boolean;
}

function isStrayTap({ event: down, centred }: PointerDown, click: MouseEvent): boolean {
  const first = last?.control && down.timeStamp < last.until ? last : null;
  const slip =
    first?.event instanceof PointerEvent
      ? Math.hypot(down.x - first.event.x, down.y - first.event.y)
      : Number.POSITIVE_INFINITY;
  // Screen readers, voice control and scripts pick a control by name and press its very centre, which no slip finds.
  if (centred && (slip > 1 || first?.answered)) return false;
  if (first && slip < SLIP_PX && wasReplaced(first)) return true;
  return click.composedPath().some((part) => changedJustBefore(down, part));
}

/** Whether a key may press a control: the one in focus, or the one that a shortcut stands for. */
export function admitKey(event: KeyboardEvent, control: Element | null): boolean {
  const first = last?.event instanceof KeyboardEvent && last.event.code === event.code ? last : null;
  // Holding a key on a button that stays, such as a review's "next", presses it again and again.
  if (event.repeat) return control instanceof HTMLButtonElement && control === first?.control && !wasReplaced(first);
  const doubled = first?.control && !first.answered && event.timeStamp < first.until && wasReplaced(first);
  if (doubled || changedJustBefore(event, control)) return false;
  last = { event, control, label: labelOf(control), until: event.timeStamp + DOUBLE_KEY_MS };
  return true;
}

/** The turn has come round, so the next press is a new move as soon as the player can have seen that. */
export function expectNewMove(): void {
  if (last) last = { ...last, answered: true, until: Math.min(last.until, performance.now() + REACTION_MS) };
}

function noteChanges(changes: MutationRecord[]): void {
  if (pressing) return;
  const isControl = (node: Node): boolean => node instanceof Element && node.matches(CONTROLS);
  for (const { target, addedNodes, removedNodes, oldValue } of changes) {
    // A control that comes or goes moves or uncovers its neighbours. A card can also turn from one move into another,
    // and a panel that was hidden can show.
    const all = oldValue !== null || [...addedNodes, ...removedNodes].some(isControl);
    for (const part of all ? [target] : addedNodes) changedAt.set(part, performance.now());
  }
}

function endPressOnceDrawn(): void {
  clearTimeout(pressEnd);
  pressEnd = setTimeout(() => {
    if (isDrawingHeld()) whenDrawingIsFree(endPressOnceDrawn);
    else pressing = false;
  });
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function guardAgainstStrayPresses(): void {
  const listen = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
    addEventListener(type, listener, true);
  let down: PointerDown | null = null;

  for (const type of ["click", "keydown"] as const) {
    listen(type, () => {
      pressing = true;
      endPressOnceDrawn();
    });
  }
  listen("pointerdown", (event) => {
    const control = controlAt(event);
    down = { event, centred: control !== null && isCentredOn(event, control) };
  });
  listen("click", (click) => {
    // A click that comes from a key, a label or assistive technology has no press of a pointer to itself.
    const press = click.detail > 0 ? down : null;
    down = null;
    if (!press) return;
    const control = controlAt(click);
    if (control && isStrayTap(press, click)) swallow(click);
    else last = { event: press.event, control, label: labelOf(control), until: click.timeStamp + DOUBLE_TAP_MS };
  });
  listen("keydown", (event) => {
    const control = controlAt(event);
    const presses = event.key === "Enter" || (event.key === " " && control?.matches("button"));
    if (presses && !admitKey(event, control)) swallow(event);
    else if (last?.event instanceof KeyboardEvent && last.event.code !== event.code) last = null;
  });
  // Focus that a key's own press did not move to a control was put there on purpose.
  listen("focusin", (event) => {
    if (!pressing && controlAt(event) && last?.event instanceof KeyboardEvent) last = null;
  });
  new MutationObserver(noteChanges).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["data-effect", "hidden"],
    attributeOldValue: true,
  });
}
