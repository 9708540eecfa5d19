// A deploy removes the files that an open page has yet to load, unless a service worker holds them.
// The page then reloads into the new build, and takes up there what it was in the middle of.
import { hasUnsaved } from "./storage.ts";

/** Something to do again after the reload. The next build reads it, so `details` is JSON whose shape stays. */
export interface PendingAction {
  name: string;
  details?: unknown;
}

interface Handover {
  /** The scripts of the build that reloaded. */
  from: string[];
  errands: PendingAction[];
}

const HANDOVER = "detonator.handover";
const PATIENCE_MS = 10_000;

const scriptsOf = (page: Document): string[] => [...page.scripts].flatMap((script) => script.getAttribute("src") ?? []);
const isThisBuild = (scripts: string[]): boolean => scripts.every((script) => scriptsOf(document).includes(script));

function takeHandover(): Handover | null {
  try {
    const text = sessionStorage.getItem(HANDOVER);
    sessionStorage.removeItem(HANDOVER);
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

const handover = takeHandover();
let interrupted = handover?.errands ?? [];
const underWay = new Set<PendingAction>();

/** The errands of this name that the reload cut short. Each is handed out once. */
export function takePendingActions(name: string): PendingAction[] {
  const taken = interrupted.filter((action) => action.name === name);
  interrupted = interrupted.filter((action) => action.name !== name);
  return taken;
}

/** The scripts of the page as it is served now, or null if it is out of reach or something else answers. */
async function servedScripts(): Promise<string[] | null> {
  try {
    const response = await fetch(location.pathname, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    return page.title === "Detonator" ? scriptsOf(page) : null;
  } catch {
    return null;
  }
}

/** Reloads, unless that would lose something. It then returns only if the page is still here long after. */
async function reload(errands: PendingAction[]): Promise<void> {
  if (hasUnsaved()) return;
  sessionStorage.setItem(HANDOVER, JSON.stringify({ from: scriptsOf(document), errands } satisfies Handover));
  location.reload();
  await new Promise((resume) => setTimeout(resume, PATIENCE_MS));
}

/** For a player who asks to try again. With the network down, a reload would only swap the game for an error page. */
export async function reloadIfServed(action?: PendingAction): Promise<void> {
  if (await servedScripts()) await reload(action ? [...underWay, action] : [...underWay]);
}

/** Waits for work that loads a file on demand. If it fails and a new build is out, the page reloads instead. */
export async function reloadIfStale<Value>(work: Promise<Value>, action?: PendingAction): Promise<Value> {
  if (action) underWay.add(action);
  try {
    return await work;
  } catch (error) {
    // A cache that answers a reload with the old page again must not keep it reloading.
    const reloadedInVain = handover && isThisBuild(handover.from);
    const served = reloadedInVain ? null : await servedScripts();
    if (served && !isThisBuild(served)) await reload([...underWay]);
    throw error;
  } finally {
    if (action) underWay.delete(action);
  }
}
