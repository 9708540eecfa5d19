import { expect, test } from "vitest";
import { percentBeside, pointsLost } from "../../src/coach/grades.ts";
import { recordOf } from "../../src/index.ts";
import { gameWithBlunders } from "../blunders.ts";
import { LONG, longTest, sized } from "../sizes.ts";
import { scratch } from "./command.ts";

const { game, blunders } = gameWithBlunders();
const [anns, bobs] = blunders.map((some) => some.map(({ number }) => number));
const whole = recordOf(game, ["Ann", "Bob"]);
// Bob gives up after the last blunder, which keeps the reviews short.
const record = { ...whole, moves: whole.moves.slice(0, Math.max(...anns, ...bobs)), resigned: [1] };
const review = (fields, ...flags) =>
  scratch().run(["replay", "-", "--review", ...flags], JSON.stringify({ ...record, ...fields }));
const marked = (text) =>
  [...text.matchAll(/(\d+)\. .*\n +\?\? Blunder, \d+ points\. Better: /g)].map(([, at]) => Number(at));

test("a review sums up one seat, the same in words and in JSON, with its progress apart", async () => {
  const [{ stdout, stderr }, json] = await Promise.all([review({}), review({}, "--json")]);
  const { review: moves, summaries } = JSON.parse(json.stdout);
  expect([moves.length, moves[0].chances.length, summaries[0].moments]).toEqual([record.moves.length, 2, anns]);
  expect(marked(stdout)).toEqual(anns);
  expect(stdout).toContain(`Review for Ann\nAccuracy: ${Math.round(summaries[0].accuracy)}.`);
  const sum = /start: (\d+)%\. Luck: (\S+)\. Skill: (\S+)\. Result: (\d+)%/.exec(stdout.replaceAll("−", "-"));
  const [start, luck, skill, result] = sum.slice(1).map(Number);
  const costs = moves.filter(({ move, excused }) => move.seat === 0 && !excused).map(pointsLost);
  expect([start, skill, result]).toEqual([50, -costs.reduce((sum, cost) => sum + cost), 100]);
  expect(start + luck + skill).toBe(result);
  for (const number of anns) {
    const moment = new RegExp(`Move ${number}: \\?\\? Blunder, (\\d+) points.*\\n(?: +(.*)\\n)?? +Options: (.*)`).exec(
      stdout,
    );
    const { options, reason } = moves[number - 1];
    expect([Number(moment[1]), Boolean(moment[2])]).toEqual([pointsLost(moves[number - 1]), reason !== null]);
    const shown = moment[3].match(/\d+(?=%)/g).map(Number);
    expect(shown).toEqual(options.map(({ chance }) => percentBeside(options[0].chance, chance)));
    expect(shown[0] - Number(/(\d+)% \(played\)/.exec(moment[3])[1])).toBe(Number(moment[1]));
  }
  expect(stderr).toMatch(/^(Reviewing: \d+ of \d+ moves\n){4}$/);
  expect(json.stderr).toBe("");
});

longTest("rivals' errors come on request", async () => {
  expect(marked((await review({}, "--rivals")).stdout)).toEqual([...anns, ...bobs].sort((a, b) => a - b));
});

test.each([
  ["by name", {}, ["--seat", " bob "]],
  ["by number", {}, ["--seat", "1"]],
  ["as the one that played", { played: { at: null, seat: 1 } }, []],
  ["as the only person", { bots: [{ level: "easy", seed: "" }, null] }, []],
])("the seat is chosen %s", LONG, async (_, fields, flags) => {
  const moves = record.moves.slice(0, sized(2, Infinity));
  const { stdout } = await review({ ...fields, moves }, ...flags);
  expect(stdout).toContain("Review for Bob");
  expect(marked(stdout)).toEqual(bobs.filter((number) => number <= moves.length));
});

test("a seat that is not there is wrong usage", async () => {
  expect(await review({}, "--seat", "2")).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("0 (Ann) or 1 (Bob)"),
  });
});

longTest("a move made by a clock or a stand-in is not held against its seat", async () => {
  const { stdout } = await review({ automatic: anns });
  expect(marked(stdout)).toEqual([]);
  expect(stdout.match(/A clock or a stand-in made this move/g)).toHaveLength(3);
  expect(stdout).toMatch(/Accuracy: 100\.\n.*Skill: 0\./);
});

longTest("giving up is not counted as bad luck", async () => {
  const { stdout } = await review({ moves: record.moves.slice(0, anns[0]), resigned: [0] });
  const { options, played } = blunders[0][0];
  expect(stdout).toContain(`Last chance: ${Math.round(options.find(({ move }) => move === played).chance * 100)}%.`);
});
