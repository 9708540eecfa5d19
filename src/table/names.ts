export const MAX_NAME_LENGTH = 20;

/** A name as one tidy line, with nothing in it that could steer a terminal or flip the text around it. */
export function cleanName(typed: string): string {
  const visible = typed
    .normalize()
    .replace(/\s+/g, " ")
    // Only the joiners inside an emoji are spared.
    .replace(/(?!\u200d\p{Extended_Pictographic})[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
  return [...visible.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}

/** The name, with a number after it if the table already has one like it. */
export function distinctName(name: string, taken: readonly string[]): string {
  const fold = (text: string): string => text.normalize("NFKC").toLowerCase();
  const used = new Set(taken.map(fold));
  let candidate = name;
  for (let number = 2; used.has(fold(candidate)); number++) {
    candidate = `${[...name].slice(0, MAX_NAME_LENGTH - 2).join("")} ${number}`;
  }
  return candidate;
}

export const distinctNames = (names: readonly string[]): string[] =>
  names.reduce<string[]>((taken, name) => taken.concat(distinctName(name, taken)), []);

/** What bots are called where their level is shown beside the name. */
export const BOT_NAMES: readonly string[] = ["Sparky", "Flint", "Ember", "Cinder"];
