// WebKitGTK's own browser, on a virtual display, through plain WebDriver: https://www.w3.org/TR/webdriver2/
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { vi } from "vitest";
import { envAt, findProgram } from "./programs.ts";

/** The driver cannot be asked to choose a port. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startDriver(folder) {
  const program = findProgram(["WebKitWebDriver"], "webkit2gtk-driver");
  const withDisplay = findProgram(["xvfb-run"], "xvfb");
  findProgram(["xauth"], "xauth");
  const port = await freePort();
  const child = spawn(
    withDisplay,
    ["--auto-servernum", "--server-args=-screen 0 1280x1024x24", program, `--port=${port}`],
    {
      env: envAt(folder),
      stdio: ["ignore", "ignore", "pipe"],
      // The display, the driver and the browser are one process group, and end together.
      detached: true,
    },
  );
  let complaints = "";
  child.stderr.on("data", (text) => (complaints += text));
  const closed = once(child, "close");
  return {
    async ask(method, path, body) {
      const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) }).catch(
        (cause) => Promise.reject(new Error(`WebKitWebDriver does not answer. ${complaints}`, { cause })),
      );
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message} ${complaints}`);
      return value;
    },
    async stop() {
      if (child.exitCode === null) process.kill(-child.pid);
      await closed;
    },
  };
}

const moveTo = ({ x, y }) => ({ type: "pointerMove", x, y, duration: 0 });
const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };

export async function openWebKit(folder, size) {
  const driver = await startDriver(folder);
  let session = "";
  const post = (path, body = {}) => driver.ask("POST", `${session}/${path}`, body);
  try {
    await vi.waitFor(() => driver.ask("GET", "status"), { timeout: 60_000 });
    session = `session/${(await driver.ask("POST", "session", { capabilities: {} })).sessionId}`;
    await post("window/rect", size);
  } catch (error) {
    await driver.stop();
    throw error;
  }
  const act = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
  return {
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    evaluate: (script, ...args) => post("execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (at) => act("pointer", [moveTo(at), DOWN, UP]),
    drag: (from, to) => act("pointer", [moveTo(from), DOWN, moveTo(to), UP]),
    /** On a display with no window manager no page ever loses the focus, so the page is only told that it has. */
    switchAwayAndBack: () => post("execute/sync", { script: 'dispatchEvent(new Event("blur"))', args: [] }),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    screenshot: async () => Buffer.from(await driver.ask("GET", `${session}/screenshot`), "base64"),
    close: driver.stop,
  };
}
