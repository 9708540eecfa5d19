import { expect, test } from "vitest";
import { skipUntil, useSkippableTime } from "../fake-time.ts";
import third from "../fixtures/server-v3.json" with { type: "json" };
import { longTest } from "../sizes.ts";
import { copyOf } from "./backups.ts";
import { clubOf } from "./clubs.ts";
import { adminOf, expectGoverned } from "./governed.ts";
import { server, tempDatabase, until } from "./harness.ts";
import { expectThirdVersionWhole } from "./third-version.ts";

test("the host's tools take effect on a running server", async () => {
  await expectGoverned(await server());
});

test.each([4, 5, 6])("a version-%i database opens whole, with its ban and its notice", async (version) => {
  const { url, database } = await server({ database: copyOf(`server-v${version}.db`) });
  await expectThirdVersionWhole(url, third);
  expect((await adminOf(database)()).stdout).toMatch(/banned: 1\n.*Notice: Welcome back\.\n$/s);
});

test.each([
  [["ban", "Ann"], 1, "detonator admin find NAME"],
  [["find", "%"], 1, "No player's name"],
  [["close-table", "K7M2QX", "--yes"], 1, "no table here"],
  [["close-club", "nonsense", "--yes"], 1, "no club here"],
  [["notice", "long ".repeat(50)], 2, "1 to 200 characters"],
])("admin %j is refused", async (words, status, cause) => {
  const refused = await adminOf((await server()).database)(...words);
  expect(refused).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(cause) });
});

test("a database that is missing or older is left alone", async () => {
  expect((await adminOf(tempDatabase())()).stderr).toContain("no Detonator server has used it");
  expect((await adminOf(copyOf("server-v2.db"))()).stderr).toContain("Start the server once");
});

test("a table of a round cannot be closed, as the round would never end", async () => {
  const { url, database } = await server();
  const [{ club }] = await clubOf([url], 2);
  await club.startNight({ rounds: 1 });
  const refused = await adminOf(database)("close-table", club.state.night.tables[0].code, "--yes");
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("A club arranged") });
});

longTest("a club outlives the ban of its organiser, and of its last member", async () => {
  useSkippableTime();
  const { url, database } = await server();
  const [founder, other] = await clubOf([url], 2);
  await adminOf(database)("ban", founder.id);
  await skipUntil(until(other.club, ({ members }) => members.length === 1 && members[0].organiser));
  await adminOf(database)("ban", other.id);
  expect((await adminOf(database)()).stdout).toContain("banned: 2\nClubs: 1");
});
