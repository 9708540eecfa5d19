// A child that leads a group of processes can be ended together with all that it has started.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";

const ON_WINDOWS = process.platform === "win32";
export const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** The options for `spawn` that make a leader. Windows has no groups, but can end a tree. */
export const AS_LEADER: { detached: boolean; windowsHide: boolean } = { detached: !ON_WINDOWS, windowsHide: true };

/** `strays` are offspring that were noted while they could still be traced. */
export function killGroup(leader: number, strays: readonly number[] = []): void {
  if (ON_WINDOWS) {
    killWindowsTree(leader);
    return;
  }
  // The group goes first, or it would report the others' deaths as faults, unless this process is in it.
  const others = [...strays, ...offspringOf(leader)];
  killEach(leader === process.pid ? [...others, -leader] : [-leader, ...others]);
}

/** Ends a child that leads no group, with what it has started outside this process's group. */
export function killMember(child: ChildProcess): void {
  const { pid } = child;
  if (pid === undefined || child.exitCode !== null || child.signalCode !== null) return;
  if (ON_WINDOWS) killWindowsTree(pid);
  else killEach([pid, ...offspringOf(pid)]);
}

/**
 * Node's own `kill` ends one process on Windows, and libuv's job object lets grandchildren break away. `taskkill` finds
 * them through their parents, so the root must still be alive. The id of a dead one may belong to another program.
 */
function killWindowsTree(root: number): void {
  spawnSync("taskkill", ["/pid", String(root), "/t", "/f"], { windowsHide: true });
}

function killEach(pids: readonly number[]): void {
  for (const pid of pids) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has ended already.
    }
  }
}

/** Each leader, with its strays. */
const leaders = new Map<number, number[]>();
let guarding = false;

function killAll(): void {
  for (const [leader, strays] of leaders) killGroup(leader, strays);
  leaders.clear();
}

/** Call it before asking a leader to finish: once a parent is gone, nothing links its daemons to it. */
export function noteOffspring({ pid }: ChildProcess): void {
  if (pid !== undefined && leaders.has(pid)) leaders.set(pid, offspringOf(pid));
}

/** A signal that nobody else listens for ends this process as it would have, but after the groups. */
function onSignal(signal: NodeJS.Signals): void {
  if (process.listenerCount(signal) > 1) return;
  killAll();
  process.off(signal, onSignal);
  if (ON_WINDOWS) process.exit(1);
  process.kill(process.pid, signal);
}

/**
 * A process that gets SIGKILL can end nothing. This shell then finds its input closed, and ends the group in its place.
 * Windows needs none: there, libuv's job object ends a child together with its parent.
 */
function startWatchdog(leader: number): ChildProcess {
  const script = 'read -r line; kill -s KILL -- "-$0"';
  const watchdog = spawn("/bin/sh", ["-c", script, String(leader)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  watchdog.on("error", () => {}).unref();
  return watchdog;
}

/** Starts a leader whose group ends when it does, or when this process does. Returns the way to end it sooner. */
export function guarded<Child extends ChildProcess>(start: () => Child): { child: Child; kill(): void } {
  if (!guarding) {
    guarding = true;
    process.on("exit", killAll);
    // First in line, to count a listener that is there for one signal only.
    for (const signal of STOP_SIGNALS) process.prependListener(signal, onSignal);
  }
  const child = start();
  const { pid } = child;
  if (pid !== undefined) leaders.set(pid, []);
  const watchdog = pid === undefined || ON_WINDOWS ? null : startWatchdog(pid);
  const kill = (): void => {
    if (pid === undefined || !leaders.has(pid)) return;
    killGroup(pid, leaders.get(pid));
    leaders.delete(pid);
    watchdog?.kill("SIGKILL");
  };
  // A POSIX group outlives its leader. On Windows nothing is left to find the others by.
  child.on("exit", ON_WINDOWS ? () => leaders.delete(pid as number) : kill);
  return { child, kill };
}

interface Relations {
  pid: number;
  parent: number;
  session: number;
}

function relationsOf(pid: string): Relations[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    // The fields follow the program's name, which may hold anything.
    const [_state, parent, _group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return [{ pid: Number(pid), parent: Number(parent), session: Number(session) }];
  } catch {
    return [];
  }
}

function allProcesses(): Relations[] {
  try {
    return readdirSync("/proc").flatMap((name) => (/^\d+$/.test(name) ? relationsOf(name) : []));
  } catch {
    return [];
  }
}

/** What a session's leader has started, even outside its group, as `timeout` and `setsid` are. Only Linux can say. */
function offspringOf(leader: number): number[] {
  const all = process.platform === "linux" ? allProcesses() : [];
  const family = new Set([leader]);
  for (const member of family) {
    for (const { pid, parent, session } of all) if (parent === member || session === member) family.add(pid);
  }
  return [...family].slice(1);
}
