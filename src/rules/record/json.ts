// JSON that is written back with every number as it was read. A double cannot hold a 20-digit id or tell 1.0 from 1,
// so an object or list that has such a number also keeps its text, under a symbol that spreading an object copies.

const SPELLINGS = Symbol("spellings");

interface Container {
  [key: string]: unknown;
  [SPELLINGS]?: Map<string, string>;
}

/** Finds every number that may be written back differently, and little else. */
const UNUSUAL_NUMBER = /[:,[]\s*(?:-0|-?\d{16}|-?\d+[.eE])/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

const isContainer = (value: unknown): value is Container => typeof value === "object" && value !== null;

/** Ignores a byte-order mark. Throws a SyntaxError whose message is safe to print. */
export function parseJson(text: string): unknown {
  const json = text.trim();
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch (error) {
    throw new SyntaxError((error as Error).message.replace(/\p{C}+/gu, " "));
  }
  if (isContainer(data) && UNUSUAL_NUMBER.test(json)) {
    noteSpellings(data, JSON.parse(json.replace(STRING_OR_NUMBER, quoteIfUnusual)));
  }
  return data;
}

const quoteIfUnusual = (token: string): string =>
  token[0] === '"' || String(Number(token)) === token ? token : `"${token}"`;

/** `spelt` is the same data, with a text for each unusual number. Nesting may be deeper than the call stack. */
function noteSpellings(data: Container, spelt: Container): void {
  const pairs = [[data, spelt]];
  for (let pair = pairs.pop(); pair; pair = pairs.pop()) {
    const [container, twin] = pair;
    for (const [key, value] of Object.entries(container)) {
      if (isContainer(value)) pairs.push([value, twin[key] as Container]);
      else if (value !== twin[key]) {
        container[SPELLINGS] ??= new Map();
        container[SPELLINGS].set(key, twin[key] as string);
      }
    }
  }
}

/** Like `JSON.stringify`, but numbers from `parseJson` keep their text, and a bigint is written as its digits. */
export function formatJson(container: object): string {
  if (Array.isArray(container)) {
    return `[${Array.from(container, (_, index) => formatMember(container, String(index)) ?? "null").join(",")}]`;
  }
  let members = "";
  for (const key of Object.keys(container)) {
    const member = formatMember(container, key);
    if (member !== undefined) members += `${members && ","}${JSON.stringify(key)}:${member}`;
  }
  return `{${members}}`;
}

/** The JSON of one member, or undefined for a value that JSON leaves out. */
export function formatMember(container: object, key: string): string | undefined {
  const { [key]: value, [SPELLINGS]: spellings } = container as Container;
  const spelling = spellings?.get(key);
  if (spelling !== undefined && Object.is(Number(spelling), value)) return spelling;
  if (typeof value === "bigint") return String(value);
  return isContainer(value) && typeof value.toJSON !== "function" ? formatJson(value) : JSON.stringify(value);
}
