/**
 * The parts of a fragment such as "#/t/K7M2QX", less what a chat app took into the link from the sentence round it.
 * So no route may hold other signs than ". _ - /", or end in anything but a letter or a digit.
 */
export function parseFragment(fragment: string): string[] {
  // Unlike decodeURIComponent, this takes a stray "%" or half a character without throwing.
  const decoded = new URLSearchParams(`path=${fragment}`).get("path") as string;
  const path = decoded.replace(/^#?\/?/, "").match(/^[\p{L}\p{N}\p{Pd}\s._/]*[\p{L}\p{N}]/u)?.[0] ?? "";
  const [screen, ...args] = path.split("/");
  return [screen.toLowerCase(), ...args];
}
