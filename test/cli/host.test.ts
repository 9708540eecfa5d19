import { expect, test } from "vitest";
import { adminOf } from "../server/governed.ts";
import { server } from "../server/harness.ts";
import { autoplay, scratch } from "./command.ts";

const PATIENT = { timeout: 30_000 };
const says = ({ output }, text) => expect.poll(() => output.stdout, PATIENT).toMatch(text);

test("one terminal hosts, another joins by the code, and the game is reviewed", async () => {
  const { url, database } = await server();
  const [ann, bob] = [scratch(), scratch()];
  const hosting = ann.start(["host", "--server", url, "--name", "Ann", "--seats", "3", "--rules", "jokers"]);
  await says(hosting, "You are the host");
  const [, code] = /#\/t\/(\w{6})/.exec(hosting.output.stdout);
  const joining = bob.start(["join", ` ${code.toLowerCase()}`, "--name", "Bob"], { DETONATOR_SERVER: url });
  await adminOf(database)("notice", "Tea at five.");
  await says(hosting, /2\. Bob.*Notice: Tea at five\./s);
  expect(hosting.output.stdout).toMatch(/House rules: jokers.*3\. \(free\)/s);

  for (const each of [hosting, joining]) autoplay(each);
  hosting.child.stdin.write("review\nstart\n");
  await says(joining, "Games won");
  joining.child.stdin.end("log\nreview\n");
  const { stdout } = await joining.ended;
  expect(stdout).toMatch(/starts the pile\.\n1\. .*Accuracy: \d+.*\n1\. .*\n {4}Options/s);
  expect((await hosting.ended).stdout).toContain("once it has ended");
  expect(stdout.match(/Tea at five/g)).toHaveLength(1);

  // The server is remembered, and so is the seat.
  expect((await ann.run(["join", code], "quit\n")).stderr).toContain("Your seat is kept");
});

test("a server that cannot be reached is named", async () => {
  const { url, close } = await server();
  await close();
  const failed = await scratch().run(["host", "--server", url]);
  expect(failed).toMatchObject({ status: 1, stderr: expect.stringContaining(`Cannot open a table at ${url}`) });
});

test("a local game has its log at any time, and its review at the end", async () => {
  const { stdout } = await scratch().run(["play", "--seed", "a"], "k\nlog\nreview\nresign\ny\nreview\n");
  expect(stdout).toMatch(/\n\d\. You lay K.*once it has ended.*Accuracy: \d+/s);
});
