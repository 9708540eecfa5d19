// A deploy removes the files that an open page has yet to load, unless a service worker holds them.
// The page then reloads into the new build, and takes up there what it was in the middle of.
import { askHost, isOwnPage } from "./host.ts";
import { hasUnsaved } from "./storage.ts";

/** Something to do again after the reload. The next build reads it, so the names stay. */
export type PendingAction = "hint" | "share";

interface ReloadNote {
  /** The scripts of the builds that reloaded one after another. */
  from: string[];
  pending: PendingAction[];
}

const NOTE_KEY = "detonator.reload";
const TIMEOUT_MS = 10_000;

const scriptsOf = (page: Document): string[] => [...page.scripts].flatMap((script) => script.getAttribute("src") ?? []);
const isThisBuild = (scripts: string[]): boolean => scripts.every((script) => scriptsOf(document).includes(script));

function takeNote(): ReloadNote | null {
  try {
    const text = sessionStorage.getItem(NOTE_KEY);
    sessionStorage.removeItem(NOTE_KEY);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

const note = takeNote();
const interrupted = new Set(note?.pending);
const underWay = new Set<PendingAction>();

/** Whether the reload cut this short. It says so only once. */
export const wasInterrupted = (action: PendingAction): boolean => interrupted.delete(action);

/** The scripts of the page as it is served now, or null if it is out of reach or something else answers. */
async function servedScripts(): Promise<string[] | null> {
  try {
    const html = await askHost(location.pathname);
    return isOwnPage(html) ? scriptsOf(new DOMParser().parseFromString(html, "text/html")) : null;
  } catch {
    return null;
  }
}

/** Reloads, unless that would lose something. It then returns only if the page is still here long after. */
async function reload(): Promise<void> {
  if (hasUnsaved()) return;
  sessionStorage.setItem(
    NOTE_KEY,
    JSON.stringify({
      from: [...scriptsOf(document), ...(note?.from ?? [])],
      pending: [...underWay],
    } satisfies ReloadNote),
  );
  location.reload();
  await new Promise((resume) => setTimeout(resume, TIMEOUT_MS));
}

/** For a player who asks to try again. With the network down, a reload would only swap the game for an error page. */
export async function reloadIfServed(): Promise<void> {
  if (await servedScripts()) await reload();
}

/** Each build reloads only once, as a cache may answer with the old page again, or two nodes with two builds in turn. */
export async function reloadIfNewBuild(): Promise<void> {
  if (scriptsOf(document).every((script) => note?.from.includes(script))) return;
  const served = await servedScripts();
  if (served && !isThisBuild(served)) await reload();
}

/** Waits for work that loads a file on demand. If it fails and a new build is out, the page reloads instead. */
export async function reloadIfStale<Value>(work: Promise<Value>, action?: PendingAction): Promise<Value> {
  if (action) underWay.add(action);
  try {
    return await work;
  } catch (error) {
    await reloadIfNewBuild();
    throw error;
  } finally {
    if (action) underWay.delete(action);
  }
}
