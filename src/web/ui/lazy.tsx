import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { common } from "../../text/en/page/common.ts";
import { text } from "../platform/language.ts";
import { type PendingAction, reloadIfServed, reloadIfStale } from "../platform/new-build.ts";
import { Button } from "./button.tsx";
import "./lazy.css";

/**
 * A component whose code is fetched when it is first shown, or by `preload`. It is for what would weigh on the first
 * load. `action` is what to take up again if a deploy makes the page reload meanwhile.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  action?: PendingAction,
): ComponentType<Props> & { preload(): Promise<void> } {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let requested = false;
  async function loadOnce(): Promise<void> {
    if (requested) return;
    requested = true;
    loaded.value = await reloadIfStale(load(), action).catch(() => "failed" as const);
  }
  function Lazy(props: Props): JSX.Element {
    void loadOnce();
    const Loaded = loaded.value;
    if (typeof Loaded === "function") return <Loaded {...props} />;
    const failed = Loaded === "failed";
    return (
      <p class="waiting" role="status">
        {failed ? text({ common }).common.loadFailed : text({ common }).common.loading}
        {failed && <Button onClick={reloadIfServed}>{text({ common }).common.retry}</Button>}
      </p>
    );
  }
  return Object.assign(Lazy, { preload: loadOnce });
}
