import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { setTrouble } from "./trouble.ts";

const PREFIX = "detonator.";

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    setTrouble("storage", true);
    return null;
  }
}

/** Null removes the key. False means that storage is full or blocked, which the player is told. */
export function writeText(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    setTrouble("storage", true);
    return false;
  }
}

/** Calls back when another tab changes the key. */
export function onStored(key: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

export interface Remembered<Value> extends ReadonlySignal<Value> {
  set(value: Value): void;
}

/** A choice that lasts between visits and is the same in every tab. */
export function remembered<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  usual: Value,
): Remembered<Value> {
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
