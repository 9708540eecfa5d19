// Runs the built command as a user would, in a scratch folder that is also its home.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { formatRecord, parseRecord, recordOf } from "../../src/index.ts";
import { COMMAND, envAt } from "../server/process.ts";
import { tempFolder } from "../temp-folder.ts";

/** Where the command keeps its files, inside a scratch home. */
export const DATA_FOLDER =
  { darwin: "Library/Application Support/detonator", win32: "detonator/Data" }[process.platform] ?? "detonator";

export function scratch() {
  const folder = tempFolder();
  const home = {
    folder,
    read: (name) => readFileSync(join(folder, name), "utf8"),
    write: (name, text) => writeFileSync(join(folder, name), text),
    record: (name) => parseRecord(home.read(name)),

    /** Saves a game with Ann in seat 0, and medium bots or people in the others. */
    save(name, game, { bots = true } = {}) {
      const players = ["Ann", "Bob", "Cat", "Dan"].slice(0, game.deal.players);
      const levels = players.map((_, seat) => (bots && seat > 0 ? { level: "medium", seed: "" } : null));
      home.write(name, formatRecord({ ...recordOf(game, players), bots: levels }));
    },

    /** With its input left open. */
    start(args, env = {}) {
      const child = spawn(process.execPath, [COMMAND, ...args], { cwd: folder, env: { ...envAt(folder), ...env } });
      onTestFinished(() => child.kill("SIGKILL"));
      const output = { stdout: "", stderr: "" };
      child.stdout.setEncoding("utf8").on("data", (text) => (output.stdout += text));
      child.stderr.setEncoding("utf8").on("data", (text) => (output.stderr += text));
      child.stdin.on("error", () => {});
      return { child, output, ended: once(child, "close").then(([status]) => ({ status, ...output })) };
    },

    run(args, input = "", env = {}) {
      const { child, ended } = home.start(args, env);
      child.stdin.end(input);
      return ended;
    },
  };
  return home;
}

/** Answers each question as it comes with its first choice, and stops after `games` games. */
export function autoplay({ child }, games = 1) {
  let unread = "";
  let highest = "";
  let left = games;
  child.stdout.on("data", (text) => {
    const lines = (unread + text).split("\n");
    unread = lines.pop();
    for (const line of lines) {
      const card = /turn: .*? (?:with|your) (?:your )?(\w+)/.exec(line)?.[1];
      if (line.startsWith("Your hand")) highest = line.split(" ").at(-1);
      else if (line.includes("lead any card")) child.stdin.write(`${highest}\n`);
      else if (card) child.stdin.write(`${card}\n`);
      else if (line.includes("Who gets")) child.stdin.write("1\n");
      else if (line.startsWith("Another game")) child.stdin.write(--left > 0 ? "\n" : "n\n");
      else if (/press Enter|^Pass the keyboard/.test(line)) child.stdin.write("\n");
    }
  });
}
