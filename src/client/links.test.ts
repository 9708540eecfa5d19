import { expect, test } from "vitest";
import { parseInvitation, seatLink } from "./links.ts";

const token = "0123456789abcdef".repeat(2);

test.each([
  ["k7m 2qx\r\n", null, null],
  ["\ufeffK7M–2QX", null, null],
  ["Ｋ７Ｍ２ＱＸ", null, null],
  ["к7м 2qх.", null, null],
  ["«https://cards.example/#/t/K7M2QX»,", "https://cards.example", null],
  ["[play](https://cards.example/#/t/K7M2QX)", "https://cards.example", null],
  [`_${seatLink("https://cards.example/", "K7M2QX", token)}_`, "https://cards.example", token],
  [`(${seatLink("https://cards.example/", "K7M2QX", token)}).`, "https://cards.example", token],
  ["#/t/k7m2qx", null, null],
  ["http://192.168.1.5:7777/#/t/K7M2QX", "http://192.168.1.5:7777", null],
  ["192.168.1.5:7777/#/t/K7M2QX/", "http://192.168.1.5:7777", null],
  ["Come and play: <https://cards.example/play/?from=chat#/t/K7M2QX>.", "https://cards.example/play", null],
  [seatLink("https://cards.example/", "K7M2QX", token).toUpperCase(), "https://cards.example", token],
])("%j is an invitation", (typed, url, expectedToken) => {
  expect(parseInvitation(typed)).toEqual({ url, code: "K7M2QX", token: expectedToken });
});

test.each(["", "K7M2Q", "K7M2QXX", "https://cards.example/", "file:///#/t/K7M2QX", " ".repeat(1e6), undefined])(
  "case %# is none",
  (typed) => expect(parseInvitation(typed)).toBeNull(),
);
