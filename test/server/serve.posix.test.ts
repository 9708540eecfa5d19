import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, openSync, readSync, symlinkSync, writeSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LogSink } from "../../src/server/log-sink.ts";
import {
  dealtParty,
  guest,
  playOut,
  relayTo,
  server,
  serverProcess,
  tempDatabase,
  tempFolder,
  until,
} from "./harness.ts";
import { cleanEnv, freePort, serveArguments } from "./process.ts";

test("told to stop, it ends cleanly, having logged only JSON and seen no token in a URL", async () => {
  const database = tempDatabase();
  const running = await serverProcess(database);
  const relay = await relayTo(running);
  const people = await dealtParty([relay.url, relay.url]);
  await playOut(people, 3);
  expect(await running.stop()).toBe(0);
  await until(people[0], ({ connection }) => connection === "reconnecting");

  const logs = running.output.stderr.trim().split("\n");
  expect(logs.map((line) => JSON.parse(line).msg)).toEqual(["listening", "table opened", "stopping"]);
  for (const { token } of people) expect(relay.requests + logs).not.toContain(token);
  const { code, token, view } = people[0];
  expect((await guest((await server({ database })).url, code, { token })).view).toEqual(view);
});

test("a link to a database is the same database, even one made before the file", async () => {
  const [database, link] = [tempDatabase(), tempDatabase()];
  symlinkSync(database, link);
  await serverProcess(link);
  for (const path of [database, link]) await expect(serverProcess(path)).rejects.toThrow("another Detonator server");
});

/** Both ends of a pipe, neither of which blocks. */
function pipe() {
  const path = join(tempFolder(), "pipe");
  execFileSync("mkfifo", [path]);
  return [constants.O_RDONLY, constants.O_WRONLY].map((end) => openSync(path, end | constants.O_NONBLOCK));
}

function closedPipe() {
  const [reader, writer] = pipe();
  closeSync(reader);
  return writer;
}

function fullPipe() {
  const [reader, writer] = pipe();
  onTestFinished(() => closeSync(reader));
  expect(() => {
    for (;;) writeSync(writer, "-");
  }).toThrow("EAGAIN");
  return writer;
}

/** Only Linux has a device that is always full. Elsewhere, a file that is not open for writing fails as surely. */
const fullDisk = () => (process.platform === "linux" ? openSync("/dev/full", "w") : openSync("/dev/null", "r"));

test.each([
  ["a full disk", fullDisk],
  ["a closed pipe", closedPipe],
  ["a pipe that nobody reads", fullPipe],
])("with stdout and the log sent to %s, it serves on, and stops when told", async (_, open) => {
  const [output, port] = [open(), await freePort()];
  const args = serveArguments(tempDatabase(), ["--port", port]);
  const child = spawn(process.execPath, args, { env: cleanEnv(), stdio: ["ignore", output, output] });
  onTestFinished(() => child.kill("SIGKILL"));
  closeSync(output);
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/healthz`)).status, { timeout: 30_000 }).toBe(200);
  const people = await dealtParty([url, url]);
  await playOut(people, 4);
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("a log that is not read holds a megabyte, which arrives in whole lines once it is", async () => {
  const [reader, writer] = pipe();
  const log = new LogSink({ fd: writer });
  const lineOf = (number) => `${String(number).padEnd(99)}\n`;
  for (let number = 0; number < 100_000; number++) log.write(lineOf(number));
  await log.flushed();

  let text = "";
  const buffer = Buffer.alloc(1 << 16);
  const read = () => (text += buffer.toString("utf8", 0, readSync(reader, buffer)));
  const held = Array.from({ length: Math.ceil(2 ** 20 / 100) }, (_, number) => lineOf(number)).join("");
  await expect.poll(() => read().length, { timeout: 30_000, interval: 1 }).toBe(held.length);
  log.write("after\n");
  await expect.poll(() => read().length, { timeout: 30_000 }).toBeGreaterThan(held.length);
  expect(text === `${held}after\n`).toBe(true);
  for (const end of [reader, writer]) closeSync(end);
});
