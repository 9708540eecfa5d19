// A club with a long past: its members' screens, its organiser's actions, and the host's tools on its database.
import { clubLink, joinClub, playerOverview } from "../../dist/client/index.js";
import { spawnServer } from "../../test/server/process.ts";
import { newDevice } from "../page/device.ts";
import { largeClub } from "../server/large-club.ts";
import { command, opener } from "./interfaces.ts";
import type { Trial } from "./trial.ts";

export async function timeClub({ scale, folder, browser, time }: Trial): Promise<void> {
  const { database, code, key } = await largeClub(folder, 100 * scale, 10_000 * scale);
  const { url, stop } = await spawnServer(database);
  const club = await joinClub(url, code, { key });
  const [first, second, third] = club.state.members.filter(({ id }) => id !== club.state.me);

  const page = await newDevice(browser, false, { player: { ...(await playerOverview(url, { key })).profile, key } });
  const open = opener(page, `${url}/#/c/${code}`);
  await time("page: the club, on a first visit", open("", ".club-list"));
  await time("page: its games", open("/games", ".club-list li:nth-child(9)"));
  await time("page: its ratings", open("/members", ".ranking .link"));
  await time("page: the big screen", open("/screen", ".wall"));
  await time("page: its standings", open("/standings", ".panel small + .ranking"));
  await time("page: a season as a workbook", () =>
    Promise.all([page.waitForEvent("download", { timeout: 60_000 }), page.getByText("Export results").click()]),
  );
  await page.close();

  await time("command: `club`", () => command(folder, ["club", clubLink(url, code), "--name", "Eve"], /Here now/));
  await time("library: `headToHead`", () => club.headToHead(first.id));
  await time("library: `voidGame`", () => club.voidGame(5));
  await time("library: `removeMember`", () => club.removeMember(first.id));
  await time("library: `closeSeason`", () => club.closeSeason());
  await time("library: `startLeague`, which deals to everyone", () => club.startLeague({ rounds: 1 }));

  // It may use up the connection's allowance, so it comes last.
  await time("library: `gamesOfSeason`", () => club.gamesOfSeason(1));

  const admin = (expected: RegExp, ...words: string[]) =>
    time(`command: \`admin ${words[0]}\``, () =>
      command(folder, ["admin", ...words, "--database", database], expected),
    );
  await admin(/Players/, "totals");
  await admin(/in club/, "find", "member");
  await admin(/Zoe/, "rename", second.id, "Zoe");
  await admin(/Member/, "erase", third.id, "--yes");
  await admin(/Large/, "close-club", code, "--yes");
  club.close();
  await stop();
}
