import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Page } from "@playwright/test";
import { COMMAND, envAt } from "../../test/server/process.ts";
import { timeOf } from "../page/device.ts";

/** Runs the command to its end, with `home` as its data folder, and gives what it printed. It must print `expected`. */
export async function command(home: string, words: string[], expected: RegExp): Promise<string> {
  const child = spawn(process.execPath, [COMMAND, ...words], { cwd: home, env: envAt(home) });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  child.stdin.end();
  await once(child, "close");
  if (!expected.test(output)) throw new Error(`detonator ${words.join(" ")} printed: ${output}`);
  return output;
}

/** Makes jobs that go to a place under an address, and wait until something is drawn there. */
export const opener = (page: Page, address: string) => (place: string, selector: string) => async (): Promise<void> => {
  await page.goto(address + place);
  await timeOf(page, selector);
};
