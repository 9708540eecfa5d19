import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { setNotice } from "./notices.ts";

const PREFIX = "detonator.";

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    setNotice("storage", true);
    return null;
  }
}

/** The keys whose latest value could not be stored. */
const unsaved = new Set<string>();

/** Whether a reload would lose something. */
export const hasUnsaved = (): boolean => unsaved.size > 0;

const lastWritten = signal("");

/** Whether any key begins so. An effect that calls it runs again when this tab stores something else. */
export function hasStored(start: string): boolean {
  try {
    return (
      lastWritten.value.startsWith(start) || Object.keys(localStorage).some((key) => key.startsWith(PREFIX + start))
    );
  } catch {
    return false;
  }
}

/** Null removes the key. False means that storage is full or blocked, which the player is told. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    lastWritten.value = key;
    return true;
  } catch {
    unsaved.add(key);
    setNotice("storage", true);
    return false;
  }
}

let askedToPersist = false;

/**
 * Asks the browser, once a visit, not to evict what the page has stored. Firefox puts the question to the player,
 * so call it just after they gain something worth keeping, and never in the middle of play.
 */
export function persistStorage(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // A plain-http page has no navigator.storage.
  navigator.storage?.persist().catch(console.warn);
}

/** Calls back when another tab changes the key. */
export function onStored(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

export interface PersistedSignal<Value> extends ReadonlySignal<Value> {
  set(value: Value): void;
}

/** A choice that lasts between visits and is the same in every tab. */
export function persistedSignal<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  usual: Value,
): PersistedSignal<Value> {
  const read = (): Value => {
    try {
      return v.parse(schema, JSON.parse(readText(key) ?? ""));
    } catch {
      return usual;
    }
  };
  const current = signal(read());
  onStored(key, () => {
    current.value = read();
  });
  return Object.assign(current, {
    set(value: Value): void {
      current.value = value;
      writeText(key, JSON.stringify(value));
    },
  });
}
