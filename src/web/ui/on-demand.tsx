import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { words } from "../words/language.ts";
import { Button } from "./controls.tsx";

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let asked = false;
  async function fetchOnce(): Promise<void> {
    if (asked) return;
    asked = true;
    loaded.value = await load().catch(() => "failed" as const);
  }
  return (props: Props): JSX.Element => {
    void fetchOnce();
    const Loaded = loaded.value;
    if (typeof Loaded === "function") return <Loaded {...props} />;
    return (
      <p class={Loaded ? "waiting failed" : "waiting"} role="status">
        {Loaded ? words().loadFailed : words().loading}
        {Loaded && <Button onClick={() => location.reload()}>{words().retry}</Button>}
      </p>
    );
  };
}
