/** Untrusted input as it may stand in a message: quoted, escaped and short. `kinds` names what is not shown. */
export function quoted(value: unknown, kinds = { list: "a list", object: "an object" }): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? kinds.list : kinds.object;
  if (typeof value === "function" || typeof value === "symbol") return `a ${typeof value}`;
  if (typeof value !== "string") return typeof value === "bigint" ? `${value}n` : String(value);
  return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value).replace(/\p{C}/gu, "?");
}
