// The built `detonator serve` as a process of its own, for tests and benchmarks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

/** The settings of whoever runs the tests, such as their DATABASE_URL or their language, must not reach the server. */
export const cleanEnv = (env = {}) => ({
  PATH: process.env.PATH,
  SystemRoot: process.env.SystemRoot,
  LANG: "C",
  ...env,
});

/** No system finds the user's real data folder from this environment. */
export const envAt = (folder) =>
  cleanEnv({ HOME: folder, USERPROFILE: folder, XDG_DATA_HOME: folder, LOCALAPPDATA: folder });

/** For a program that cannot say which port it took. */
export async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** Resolves once the process has printed its address. `onSpawn` is given the process before that. */
export async function spawnListening([program, ...args], env = {}, onSpawn = () => {}) {
  const child = spawn(program, args, { env: cleanEnv(env), stdio: ["ignore", "pipe", "pipe", "ipc"] });
  const exited = once(child, "exit");
  const output = { stdout: "", stderr: "" };
  child.stderr.on("data", (text) => (output.stderr += text));
  onSpawn({ child, output });
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", (text) => {
      output.stdout += text;
      const address = /ready at (\S+)\n/.exec(output.stdout)?.[1];
      if (address) resolve(address);
    });
    child.once("close", (status) => reject(new Error(`The server ended with status ${status}: ${output.stderr}`)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    child,
    output,
    /** Resolves with the exit status. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

export const serveArguments = (database, flags = []) => [
  COMMAND,
  "serve",
  "--port",
  "0",
  "--database",
  database,
  ...flags,
];

export const spawnServer = (database, flags = [], env = {}) =>
  spawnListening([process.execPath, ...serveArguments(database, flags)], env);
