// A newcomer opens an invitation on the slow phone, gives a name and presses the button.
import type { Browser, Page } from "@playwright/test";
import { createClub, createPlayer, hostTable } from "../../dist/client/index.js";
import { figure, median, printTable } from "../measure.ts";
import { newDevice, slowProcessor } from "./device.ts";
import { withBrowserAndServer } from "./index.ts";
import { slowLink } from "./slow-link.ts";

const ROUNDS = 9;
const TYPING_MS = 1500;

/** What is in the page at each stage. `known` is the server's word on the invitation: the seats, or the club's name. */
const STAGES = {
  firstScreen: 'document.querySelector(".quick")',
  form: 'document.querySelector("form input")',
  known: 'document.querySelector(".chairs") || document.querySelector("h1")?.textContent === "Thursdays"',
  inside: 'document.querySelector(".code, .club-places")',
};
type Stage = keyof typeof STAGES;

/** Notes the end of the frame that first draws each stage. */
const OBSERVE = `
  addEventListener("click", (click) => { window.pressedAt = click.timeStamp; }, true);
  const awaited = new Map([${Object.entries(STAGES).map(([stage, test]) => `["${stage}", () => ${test}]`)}]);
  window.drawn = Object.fromEntries([...awaited.keys()].map((stage) => [stage, Promise.withResolvers()]));
  new MutationObserver(() => {
    for (const [stage, isThere] of awaited) {
      if (!isThere()) continue;
      awaited.delete(stage);
      requestAnimationFrame(() => setTimeout(() => window.drawn[stage].resolve(performance.now())));
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });`;

const timeOfStage = (page: Page, stage: Stage): Promise<number> => page.evaluate(`drawn.${stage}.promise`);

async function open(browser: Browser, link: string): Promise<Page> {
  const page = await newDevice(browser, false);
  await slowProcessor(page);
  await page.addInitScript(OBSERVE);
  await page.goto(link, { waitUntil: "commit" });
  return page;
}

async function accept(browser: Browser, link: string, name: string, typingMs: number): Promise<number[]> {
  const page = await open(browser, link);
  const form = await timeOfStage(page, "form");
  await page.waitForTimeout(typingMs);
  await page.getByLabel("Your name").fill(name);
  await page.locator("form button[type=submit]").click();
  const inside = await timeOfStage(page, "inside");
  const times = [form, await timeOfStage(page, "known"), inside - (await page.evaluate<number>("pressedAt"))];
  await page.context().close();
  return times;
}

async function timeInvitations(browser: Browser, server: { url: string; port: number }): Promise<void> {
  const link = await slowLink(server.port);
  const { key } = await createPlayer(server.url, { name: "Ada" });

  /** The visits take turns, so that all meet the same machine. */
  async function round(): Promise<Record<string, number>> {
    const table = await hostTable(server.url, { key, seats: 4 });
    const club = await createClub(server.url, { key, name: "Thursdays" });
    const home = await open(browser, link.url);
    const times: Record<string, number> = { "First screen": await timeOfStage(home, "firstScreen") };
    await home.context().close();
    for (const [kind, route] of Object.entries({ Table: `t/${table.code}`, Club: `c/${club.code}` })) {
      const [form, known, press] = await accept(browser, `${link.url}/#/${route}`, "Ben", TYPING_MS);
      const [, , hastyPress] = await accept(browser, `${link.url}/#/${route}`, "Cleo", 0);
      times[`${kind}: the form`] = form;
      times[`${kind}: its ${kind === "Table" ? "seats" : "name"}, from the server`] = known;
      times[`${kind}: after the press`] = press;
      times[`${kind}: after a press with no time to type`] = hastyPress;
    }
    table.close();
    club.close();
    return times;
  }

  // The server compresses each file when it is first asked for.
  await round();
  const rounds: Record<string, number>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  link.close();

  const medianOf = (what: string): number => median(rounds.map((times) => times[what]));
  console.log(`The slow phone, with an empty cache, through a proxy. Median of ${ROUNDS} rounds.`);
  printTable([
    ["Invitation", "Time", "Against the first screen", "Target"],
    ...Object.keys(rounds[0]).map((what) => [
      what,
      `${figure(medianOf(what))} ms`,
      (medianOf(what) / medianOf("First screen")).toFixed(2),
      what.endsWith("the form") ? "1.5" : what.endsWith("the press") ? "0.8" : "",
    ]),
  ]);
}

export const run = (): Promise<void> => withBrowserAndServer(timeInvitations);
