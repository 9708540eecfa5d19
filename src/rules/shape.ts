// Questions about values that a program hands in, which may be anything.

/** Not a list, a Map, a promise or the like, whose contents are not its fields. */
export const isObject = (value: unknown): boolean => Object.prototype.toString.call(value) === "[object Object]";

export const isTextList = (value: unknown): boolean =>
  Array.isArray(value) && Array.from(value).every((item) => typeof item === "string");

/** Whether a value has all that `expected`, which is plain data, has. */
export function agreesWith(value: unknown, expected: unknown): boolean {
  if (typeof expected !== "object" || expected === null) return value === expected;
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(expected)) {
    if (!Array.isArray(value) || value.length !== expected.length) return false;
    return expected.every((item, index) => agreesWith(value[index], item));
  }
  for (const key in expected) if (!agreesWith(value[key as never], expected[key as never])) return false;
  return true;
}
