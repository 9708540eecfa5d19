// The difference between two JSON values, so that an update need carry only what has changed. Neither value is ever
// modified. Parts that the two share by reference cost nothing to compare, and stay shared when the patch is applied.

/** `count` items of the old list, from the index `from` on. */
type KeptItems = [from: number, count: number];

export type Patch =
  /** A new value in place of the old. */
  | { value: unknown }
  /** The fields of an object that have changed. */
  | { fields: Record<string, Patch> }
  /** A new list, put together from runs of the old one and from new items. */
  | { items: (KeptItems | { value: unknown })[] };

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Null if the two are equal. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after);
  if (!isObject(before) || !isObject(after) || Object.keys(before).some((key) => !Object.hasOwn(after, key))) {
    return { value: after };
  }
  const changed = Object.keys(after).flatMap((key) => {
    const patch = diff(before[key], after[key]);
    return patch ? [[key, patch]] : [];
  });
  return changed.length > 0 ? { fields: Object.fromEntries(changed) } : null;
}

/** A long list mostly keeps its items from one change to the next, so each is serialized only once. */
const serialized = new WeakMap<object, string>();

/** Equal items have the same key. */
function keyOf(item: unknown): string {
  if (typeof item !== "object" || item === null) return JSON.stringify(item);
  let key = serialized.get(item);
  if (key === undefined) {
    key = JSON.stringify(item);
    serialized.set(item, key);
  }
  return key;
}

function diffLists(before: unknown[], after: unknown[]): Patch | null {
  // Most changes touch a few items, so those that are the same in the same place are left out of the search.
  const movedFrom = new Map<string, number>();
  for (const [index, item] of before.entries()) if (item !== after[index]) movedFrom.set(keyOf(item), index);

  const items: (KeptItems | { value: unknown })[] = [];
  let isSame = before.length === after.length;
  for (const [index, item] of after.entries()) {
    const from = item === before[index] ? index : movedFrom.get(keyOf(item));
    const last = items.at(-1);
    isSame &&= from === index;
    if (from === undefined) items.push({ value: item });
    else if (Array.isArray(last) && last[0] + last[1] === from) last[1]++;
    else items.push([from, 1]);
  }
  return isSame ? null : { items };
}

/** `before` must equal the value that the patch was made from. */
export function applyPatch<Value>(before: Value, patch: Patch): Value {
  if ("items" in patch) {
    const list = before as unknown[];
    const pieces = patch.items.map((item) =>
      Array.isArray(item) ? list.slice(item[0], item[0] + item[1]) : [item.value],
    );
    // `flat` takes many times as long over a list of thousands.
    return ([] as unknown[]).concat(...pieces) as Value;
  }
  if (!("fields" in patch)) return patch.value as Value;
  const changed = Object.entries(patch.fields).map(([key, part]) => [
    key,
    applyPatch(before[key as keyof Value], part),
  ]);
  return { ...before, ...Object.fromEntries(changed) };
}
