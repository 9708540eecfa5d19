// What a server's host does, as players see it.
import { execFileSync } from "node:child_process";
import { createClub, createPlayer } from "../../src/client/index.ts";
import { COMMAND, cleanEnv } from "../server/process.ts";
import { expectAccessible } from "./accessible.ts";
import { twoAtTable } from "./friends.ts";
import { button, expect, startServer, test } from "./player.ts";

test("a notice reaches a table, a club and the first screen as text, and a ban is called one", async ({ visit }) => {
  const { url, database, stop, remove } = await startServer();
  const admin = (...words) =>
    execFileSync(process.execPath, [COMMAND, "admin", ...words, "--database", database], { env: cleanEnv() });
  const player = await createPlayer(url, { name: "Cy" });
  const club = await createClub(url, { key: player.key, name: "Thursdays" });
  club.close();
  const member = await visit(`c/${club.code}`, { url, realTime: true, stored: { player } });
  const { ada } = await twoAtTable(visit, { url }, { url });

  const notice = "We restart at <b>nine</b>. Your games will wait for you.";
  admin("notice", notice);
  for (const page of [ada, member]) await expect(page.getByText(notice)).toBeVisible({ timeout: 10_000 });
  const newcomer = await visit("", { url, realTime: true });
  await expect(newcomer.getByText(notice)).toBeVisible();
  await expectAccessible(ada, "a table under a notice");
  await button(ada.locator(".notice"), "Close").click();
  await expect(ada.getByText(notice)).toBeHidden();

  admin("notice", "--clear");
  await expect(member.getByText(notice)).toBeHidden({ timeout: 10_000 });
  admin("ban", player.id);
  await expect(member.getByText("has banned you")).toBeVisible({ timeout: 10_000 });
  await Promise.all([ada, member, newcomer].map((page) => page.context().close()));
  await stop();
  remove();
});
