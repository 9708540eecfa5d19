import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import { words } from "../platform/language.ts";
import { type PendingAction, reloadIfServed, reloadIfStale, takePendingActions } from "../platform/new-build.ts";
import { Button } from "./controls.tsx";

interface Closable {
  onClose(): void;
}

const dialogs = new Map<string, ComponentType<Closable>>();

/**
 * A component whose code is fetched when it is first shown. A screen comes back from a reload by its address.
 * A dialog has none, so it takes a `dialogName`, and all its props but `onClose` must be JSON.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  dialogName?: string,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let asked = false;
  async function fetchOnce(action?: PendingAction): Promise<void> {
    if (asked) return;
    asked = true;
    loaded.value = await reloadIfStale(load(), action).catch(() => "failed" as const);
  }
  function OnDemand(props: Props): JSX.Element {
    const action = dialogName ? { name: "dialog", details: [dialogName, props] } : undefined;
    void fetchOnce(action);
    const Loaded = loaded.value;
    if (typeof Loaded === "function") return <Loaded {...props} />;
    return (
      <p class={Loaded ? "waiting failed" : "waiting"} role="status">
        {Loaded ? words().loadFailed : words().loading}
        {Loaded && <Button onClick={() => reloadIfServed(action)}>{words().retry}</Button>}
        {Loaded && dialogName && <Button onClick={(props as Closable).onClose}>{words().close}</Button>}
      </p>
    );
  }
  if (dialogName) dialogs.set(dialogName, OnDemand as (props: object) => JSX.Element);
  return OnDemand;
}

/** The dialog that was being opened when the page reloaded. */
export function InterruptedDialog(): JSX.Element | null {
  const [opening, setOpening] = useState(
    () => takePendingActions("dialog")[0]?.details as [string, object] | undefined,
  );
  const Dialog = opening && dialogs.get(opening[0]);
  return Dialog ? <Dialog {...opening[1]} onClose={() => setOpening(undefined)} /> : null;
}
