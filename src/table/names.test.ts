import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanName, distinctName, distinctNames, MAX_NAME_LENGTH, nameFits, namesToShow } from "./names.ts";

const SCOTLAND = "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

test.each([
  "علی\u200cرضا",
  "ශ්\u200dරියානි",
  "രാജന്\u200d",
  "র\u200d্যাচেল",
  "क्\u200cषमा",
  "လျှို့",
  "葛\u{e0100}城",
  "Nguyễn O'Neil-Ng",
  "👩🏽\u200d🚀 ❤\ufe0f\u200d🔥",
  "👨\u200d👩\u200d👧\u200d👦",
  "🏳\ufe0f\u200d🌈 1\ufe0f\u20e3 🇺🇦",
  `Isla ${SCOTLAND}`,
  "Young",
  "Yu",
  "Выдра",
])("the name %j stays as typed", (name) => {
  expect(nameFits(name)).toBe(true);
  expect(distinctName(cleanName(name), ["Ada"])).toBe(name);
});

test.each([
  ["  Ada \t Lovelace\r\n", "Ada Lovelace"],
  ["\uFEFFAda", "Ada"],
  ["Ada\u2028\u200b\u0085Ben", "Ada Ben"],
  ["\u001b[2JAda\u202e", "[2JAda"],
  ["Zoe\u0308", "Zoë"],
  ["A\u200dd\u200ca\u{e0067}\ufe0f", "Ada"],
  ["علی\u200c\u200c\u200cرضا", "علی\u200cرضا"],
  ["\u200d \u3164\u2800\u0301", ""],
  [`x${"\u0489".repeat(15)}`, `x${"\u0489".repeat(3)}`],
  ["🙂".repeat(50), "🙂".repeat(MAX_NAME_LENGTH)],
  [SCOTLAND.repeat(3), SCOTLAND.repeat(2)],
])("the name %j becomes %j", (typed, name) => {
  expect(cleanName(typed)).toBe(name);
});

test("a name that is blank or too long does not fit", () => {
  expect(["\u200b", "a".repeat(21), ` ${"a".repeat(20)}\u200b `].map(nameFits)).toEqual([false, false, true]);
});

test("names that look alike are told apart", () => {
  expect(distinctNames(["Ada", "ADA", "Ａda", "Аdа"])).toEqual(["Ada", "ADA 2", "Ａda 3", "Аdа 4"]);
  expect(distinctNames(["Zoe", "Zoë", "Ian", "Lan"])).toEqual(["Zoe", "Zoë", "Ian", "Lan"]);
});

test("a long name is cut to make room for its number, and the lowest free number is used", () => {
  const names = distinctNames(Array(100).fill("Alexandra Konstantin"));
  expect([names[1], names[9], names[99]]).toEqual([
    "Alexandra Konstant 2",
    "Alexandra Konstan 10",
    "Alexandra Konsta 100",
  ]);
  expect(distinctName("Alex", ["alex", "Аlex 2", "Alex 4"])).toBe("Alex 3");
});

test.each(["You", "yOU", "Ｙｏｕ", "𝐘𝐨𝐮", "Yоu", "Y0U", "Υου", "ʏᴏᴜ", "Y o u", "(you)", "Nobody", "ВЫ", "Bы", "BbI"])(
  "%j does not pass for a word of the game",
  (name) => {
    expect(distinctName(cleanName(name), [])).toBe(`${name} 2`);
  },
);

test("names from elsewhere are made fit to show", () => {
  const shown = namesToShow(["Y\u200bou\u3164", "\u202e", "Ada\n", "ada"], (seat) => `Seat ${seat}`);
  expect(shown).toEqual(["You 2", "Seat 1", "Ada", "ada 2"]);
});

test("whatever is typed, showing it a second time changes nothing", () => {
  const awkward = fc.constantFrom(
    ..."\u200c\u200d\ufe0f\u0301\u0323\u094d\u3164\n 🏴👩🏽🇺क़عe1",
    SCOTLAND,
    "You",
    "\ud800",
  );
  const typed = fc.string({
    unit: fc.oneof(awkward, awkward, fc.string({ unit: "binary", maxLength: 1 })),
    size: "medium",
  });
  fc.assert(
    fc.property(fc.array(typed, { maxLength: 4 }), (names) => {
      const shown = namesToShow(names, String);
      expect(namesToShow(shown, String)).toEqual(shown);
      expect(shown.every(nameFits)).toBe(true);
      expect(shown.join()).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}]/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
