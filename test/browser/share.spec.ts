// A shared server, as its host and a friend see it, through a stand-in for cloudflared.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { spawnServer } from "../server/process.ts";
import { installStandIns, newEdge } from "../tunnel/stand-ins.ts";
import { host, join } from "./friends.ts";
import { test as base, expect } from "./player.ts";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  shared: async ({}, use) => {
    const folder = mkdtempSync(joinPath(tmpdir(), "detonator-share-"));
    const standIns = await installStandIns(folder, ["cloudflared"]);
    const server = await spawnServer(joinPath(folder, "games.db"), ["--share"], standIns.env);
    await use({ url: server.url, standIns });
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  },
});

test("the host stays on loopback, invites by the public address, and is told when it changes", async ({
  visit,
  shared,
}) => {
  const { url, standIns } = shared;
  const { page: ada, code } = await host(visit, { url });
  const invitation = ada.getByLabel("Invitation link");
  const first = standIns.settings.edge.url;
  await expect(invitation).toHaveValue(new RegExp(`^${first}/#/t/`));
  const stored = { toldOfCopy: [], "progress-1.beaten": { goat: { at: 1 } } };
  const ben = await join(visit, code, "Ben", { url: first, ignoreHTTPSErrors: true, stored });
  await expect(ben.getByText("cannot keep a lasting copy")).toBeVisible();
  await expect(ben.getByLabel("Invitation link")).toHaveValue(await invitation.inputValue());

  standIns.set({ offline: true });
  await expect(ada.getByText("Games wait until it is back")).toBeVisible();
  const edge = await newEdge("bright-meadow");
  process.kill(standIns.runs()[0].pid, "SIGKILL");
  standIns.set({ edge, offline: false });
  await expect(ada.getByText("link has changed")).toContainText(`${edge.url}/#/t/`);
  await expect(invitation).toHaveValue(new RegExp(`^${edge.url}/#/t/`));
  await ada.reload();
  await expect(ada.getByText("link has changed")).toBeVisible();
  expect(new URL(ada.url()).origin).toBe(url);
});
