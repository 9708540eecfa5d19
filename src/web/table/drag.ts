/** A finger that moves less than this is tapping. */
const SLOP_PX = 12;

export interface DragHandlers {
  onStart(): void;
  /** `target` is the seat that the card was dropped on, if it can be fired at. */
  onDrop(target: number | null): void;
  /** The card was let go in the hand, or the browser took the pointer away. */
  onCancel(): void;
}

const targetAt = ({ x, y }: PointerEvent): HTMLElement | undefined =>
  document.elementsFromPoint(x, y).find((element): element is HTMLElement => element.matches(".target"));

/** Follows a press on a card of the hand, which moves with the pointer once that has left the spot. */
export function followDrag(down: PointerEvent, handlers: () => DragHandlers): void {
  if (down.button !== 0 || !down.isPrimary) return;
  const card = down.currentTarget as HTMLElement;
  const press = new AbortController();
  let handTop: number | null = null;
  let over: HTMLElement | undefined;

  function move(event: PointerEvent): void {
    const [dx, dy] = [event.x - down.x, event.y - down.y];
    if (handTop === null) {
      if (Math.hypot(dx, dy) < SLOP_PX || !card.parentElement) return;
      handTop = card.parentElement.getBoundingClientRect().top;
      card.toggleAttribute("data-dragged", true);
      handlers().onStart();
    }
    over?.toggleAttribute("data-over", false);
    over = targetAt(event);
    over?.toggleAttribute("data-over", true);
    card.style.transform = `translate(${dx}px,${dy}px)`;
  }

  function end(event: PointerEvent): void {
    press.abort();
    if (handTop === null) return;
    const target = targetAt(event)?.dataset.seat;
    const dropped = event.type === "pointerup" && card.isConnected && event.y < handTop;
    // The card flies on from where it is, so it goes back only afterwards.
    if (dropped) handlers().onDrop(target === undefined ? null : Number(target));
    else handlers().onCancel();
    card.style.transform = "";
    card.toggleAttribute("data-dragged", false);
    // A mouse follows its release with a click, which is no tap.
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener("click", swallow, true);
    const release = (): void => removeEventListener("click", swallow, true);
    addEventListener("pointerdown", release, { capture: true, once: true });
    setTimeout(release);
  }

  for (const [type, listener] of [
    ["pointermove", move],
    ["pointerup", end],
    ["pointercancel", end],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), { signal: press.signal });
  }
}
