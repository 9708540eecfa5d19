import fc from "fast-check";
import { expect, test } from "vitest";
import * as client from "../../src/client/index.ts";
import { DetonatorError } from "../../src/index.ts";
import { codeOf, dealtParty, host, server } from "./harness.ts";

const circle = {};
circle.self = circle;
const junk = fc.constantFrom(
  undefined,
  null,
  true,
  7,
  1n,
  "",
  "K7M2QX",
  Symbol("junk"),
  [],
  [null],
  {},
  circle,
  () => {},
  Object.create(null),
);
const inside = (keys) => fc.oneof(junk, fc.dictionary(fc.constantFrom(...keys), junk));
const anything = inside(["name", "seats", "rules", "token", "dealMemory", "have", "seat", "card", "target", "pace"]);

async function answersOrRefuses(call) {
  try {
    (await call())?.close?.();
  } catch (error) {
    expect(error).toBeInstanceOf(DetonatorError);
    expect(error.code).not.toBe("server-error");
  }
}

test("every function of the client answers or throws a DetonatorError, whatever it is given", async () => {
  const { url } = await server({ rateLimit: false });
  const { code } = await host(url);
  const functions = Object.values(client).filter((each) => typeof each === "function" && each !== client.OnlineError);
  // A text in the first place would be dialled, so only this server's address stands there.
  const address = fc.oneof(
    fc.constant(url),
    junk.filter((each) => typeof each !== "string"),
  );
  const given = fc.tuple(address, fc.oneof(fc.constant(code), anything), anything);
  const property = fc.asyncProperty(fc.constantFrom(...functions), given, (call, args) =>
    answersOrRefuses(() => call(...args)),
  );
  await fc.assert(property, { seed: 1, numRuns: 600 });
});

test("so does every command of a table", async () => {
  const { url } = await server({ rateLimit: false });
  const tables = [await host(url), (await dealtParty([url, url]))[0]];
  const commands = ["configure", "seatBot", "freeSeat", "play", "rematch", "handToBot", "react", "finishedGames"];
  const property = fc.asyncProperty(
    fc.constantFrom(0, 1),
    fc.constantFrom(...commands),
    anything,
    junk,
    (table, name, ...args) => answersOrRefuses(() => tables[table][name](...args)),
  );
  await fc.assert(property, { seed: 1, numRuns: 600 });
  expect(() => tables[0].onChange(null)).toThrow(DetonatorError);
});

test("a house rule outside of rules is refused, and what a table shares cannot be changed", async () => {
  const { url } = await server();
  expect(await codeOf(host(url, { jokers: true }))).toBe("bad-settings");
  expect(await codeOf((await host(url)).configure({ jokers: true }))).toBe("bad-settings");
  const [north] = await dealtParty([url, url]);
  for (const list of [north.view.hand, north.state.seats, client.PACES, client.REACTIONS]) {
    expect(() => list.pop()).toThrow(TypeError);
  }
  expect((await host(url, { name: "You" })).state.seats[0].name).not.toBe("You");
});
