import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * For a screen's root. When the screen opens, or the focused element leaves the page, focus goes to
 * the first of `selectors` that is there, so that the keyboard never falls back to the top of the page.
 */
export function useKeptFocus(...selectors: string[]): RefObject<HTMLElement | null> {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const screen = root.current as HTMLElement;
    const rescue = (): void => {
      if (document.activeElement !== document.body) return;
      const found = [...selectors, "h1"].map((selector) => screen.querySelector<HTMLElement>(selector));
      found.find(Boolean)?.focus({ preventScroll: true });
    };
    // Focusing and scrolling both lay the page out, so they wait for the frame, which has to do that anyway.
    const frame = requestAnimationFrame(() => {
      scrollTo(0, 0);
      rescue();
    });
    const observer = new MutationObserver(() => {
      if (document.activeElement === document.body) requestAnimationFrame(rescue);
    });
    observer.observe(screen, { childList: true, subtree: true });
    return () => {
      cancelAnimationFrame(frame);
      observer.disconnect();
    };
  }, []);
  return root;
}

export function useTitle(title: string): void {
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
