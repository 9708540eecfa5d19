// Every feature that no other section times, through each interface that has it, at the usual size and at ten times that.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../test/browser/chromium.ts";
import { figure, printTable } from "../measure.ts";
import { inTempFolder } from "../server/contender.ts";
import { timeClub } from "./club.ts";
import { timePlayer } from "./player.ts";
import { timeProgress } from "./progress.ts";
import type { Trial } from "./trial.ts";

const GROUPS: [title: string, run: (trial: Trial) => Promise<void>][] = [
  ["A club of 100 members and 10,000 games", timeClub],
  ["A player with 50 online games", timePlayer],
  ["A browser with 400 ladder games, 400 puzzles and 200 days", timeProgress],
];

export async function run(): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  for (const [title, timeGroup] of GROUPS) {
    const rows = new Map<string, string[]>();
    const time: Trial["time"] = async (name, job) => {
      const start = performance.now();
      const result = await job();
      rows.set(name, [...(rows.get(name) ?? [name]), figure(performance.now() - start)]);
      console.error(rows.get(name)?.join("\t"));
      return result;
    };
    for (const scale of [1, 10]) await inTempFolder((folder) => timeGroup({ scale, folder, browser, time }));
    printTable([[title, "Milliseconds", "At ten times the size"], ...rows.values()]);
    console.log();
  }
  await browser.close();
  console.log(`Method: wall time, once each, against the built server on SQLite under its default limits. A command is timed from
spawning it, and a screen from its address until it is drawn, in Chromium at full speed. The data is drawn by lot each run.`);
}
