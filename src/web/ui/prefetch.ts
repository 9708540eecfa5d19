import type { ComponentType } from "preact";
import { lazy } from "./lazy.tsx";

/** Long enough for the first screen's art and type to have had the network. */
const HEAD_START_MS = 1200;

const queue: (() => Promise<unknown>)[] = [];

/** Like `lazy`, but `prefetch` gets its code before it is asked for, so that it opens at once. */
export function prefetched<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  queue.push(load);
  return lazy(load);
}

/** Fetches them one at a time, so that no task is long. A failure ends it: the screen that needs the file will say so. */
export function prefetch(): void {
  async function fetchAll(): Promise<void> {
    for (const load of queue) await load();
  }
  setTimeout(() => fetchAll().catch(console.warn), HEAD_START_MS);
}
