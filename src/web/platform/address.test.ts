import { expect, test } from "vitest";
import { parseFragment } from "./address.ts";

const ROUTES = [["daily"], ["t", "K7M2QX"], ["t", "K7M2QX", "0123456789abcdef"], ["shared", "1.toriI..eyJ_w-bG0"]];
const TAILS = [..."., ) ! » ” ' \" > ] * _ ~ ; : ? / … 。 ). ... 🙂".split(" "), ".", ",", " ", "\u200e", "\r\n"];
const ADDITIONS = ["?utm_source=chat", "&gt;", "&quot;)", "](http://cards.example/#/games)", "%2529", "%", "%E2%80"];
const percentEncoded = (text) => Buffer.from(text).toString("hex").replace(/../g, "%$&");

test.each([...TAILS, ...TAILS.map(percentEncoded), ...ADDITIONS, ""])("a link opens with %j after it", (tail) => {
  for (const route of ROUTES) expect(parseFragment(`#/${route.join("/")}${tail}`)).toEqual(route);
});

test.each([
  ["", [""]],
  ["#/", [""]],
  ["#/).", [""]],
  ["#games", ["games"]],
  ["#%2FT%2Fk7m2qx", ["t", "k7m2qx"]],
  ["#/t/%D0%9A7%D0%9C%202QX", ["t", "К7М 2QX"]],
])("%j is read as %j", (fragment, parts) => {
  expect(parseFragment(fragment)).toEqual(parts);
});
