// Stand-ins for what a phone does and a desktop browser does not. Each function runs in the page, in any engine.

/**
 * Safari's rule, from WebCore's WakeLock.cpp: a page gets its first lock only within moments of a tap or a key press,
 * and later ones freely. A test driver's scripts count as a user's action, so this listens for real input itself.
 */
export function safariWakeLock() {
  const state = { held: 0, refused: 0 };
  let [tappedAt, allowed] = [Number.NEGATIVE_INFINITY, false];
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => (tappedAt = performance.now()), true);
  async function request() {
    allowed ||= performance.now() - tappedAt < 1000;
    if (!allowed) {
      state.refused++;
      throw new DOMException("Permission was denied", "NotAllowedError");
    }
    state.held++;
    const lock = {
      released: false,
      async release() {
        if (!lock.released) state.held--;
        lock.released = true;
      },
    };
    return lock;
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  window.wakeLocks = state;
}

/** A share sheet that notes what it is given, and fails with the error that `window.shareError` names, if any. */
export function shareSheet() {
  window.shared = [];
  navigator.share = async (data) => {
    window.shared.push(data);
    if (window.shareError) throw new DOMException("Not shared", window.shareError);
  };
}

/** Tells the page that it has been hidden, or shown again. */
export function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}
