// The command on a real pseudo-terminal, whose output drives a real terminal emulator.
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { COMMAND, envAt } from "../server/process.ts";

export function openTerminal(home, args, { env = {}, program = [process.execPath, COMMAND] } = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const pty = spawn(program[0], [...program.slice(1), ...args], {
    ...size,
    name: "xterm-256color",
    cwd: home.folder,
    env: { ...envAt(home.folder), ...env },
  });
  const rows = (buffer) =>
    Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row).translateToString(true)).join("\n");
  let running = true;
  const terminal = {
    pty,
    emulator,
    /** Every byte so far. */
    raw: "",
    ended: new Promise((resolve) =>
      pty.onExit(({ exitCode }) => {
        running = false;
        emulator.write("", () => resolve(exitCode));
      }),
    ),
    /** The screen, with its scrollback. */
    text: () => rows(emulator.buffer.active),
    /** All that a person could find, on either screen. */
    everything: () => rows(emulator.buffer.normal) + rows(emulator.buffer.alternate),
    type: (line) => pty.write(`${line}\r`),
    /** With `SKIPPABLE_TIME` as `env`. Resolves once the timers have run, and what they led to is drawn. */
    skipTime() {
      pty.kill("SIGUSR2");
      return new Promise((resolve) => emulator.onTitleChange(resolve));
    },
    shows: (pattern) => vi.waitFor(() => expect(terminal.text()).toMatch(pattern), { timeout: 30_000, interval: 10 }),
  };
  pty.onData((text) => {
    terminal.raw += text;
    emulator.write(text);
  });
  onTestFinished(async () => {
    if (running) pty.kill("SIGKILL");
    await terminal.ended;
  });
  return terminal;
}
