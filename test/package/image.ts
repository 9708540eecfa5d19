// Builds and runs the Dockerfile's image with buildah, which needs no Docker engine and here pulls nothing.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished } from "vitest";
import { spawnListening } from "../server/process.ts";
import { ownEnv, ROOT } from "./outside.ts";

const run = async (program, ...args) =>
  (await promisify(execFile)(program, args, { env: ownEnv, maxBuffer: 1 << 24 })).stdout.trim();

/** What Node's own image adds to Debian, as far as the Dockerfile can tell. */
const BASE = `FROM scratch
ADD debian.tar /
COPY node /usr/local/bin/
COPY npm /usr/local/lib/node_modules/npm
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm && useradd --uid 1000 --create-home node
ENV PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
`;

/** Gathers this system's release of Debian, from where apt gets it, and the Node and npm that run the tests. */
async function prepareBase(folder) {
  const [, release] = /^VERSION_CODENAME=(.+)/m.exec(readFileSync("/etc/os-release", "utf8"));
  const mirrors = await run(
    "apt-get",
    "indextargets",
    "--no-release-info",
    "--format",
    "$(REPO_URI)",
    `Release: ${release}`,
  );
  const settings = ["http", "https", "Check-Date", "Check-Valid-Until"].map((name) => `Acquire::${name}`);
  writeFileSync(join(folder, "apt.conf"), `${await run("apt-config", "dump", "--no-empty", ...settings)}\n`);
  const flags = ["--variant=minbase", `--aptopt=${join(folder, "apt.conf")}`];
  await run("mmdebstrap", ...flags, release, join(folder, "debian.tar"), ...new Set(mirrors.split("\n")));
  cpSync(process.execPath, join(folder, "node"));
  cpSync(join(realpathSync(await run("which", "npm")), "../.."), join(folder, "npm"), { recursive: true });
  writeFileSync(join(folder, "Dockerfile"), BASE);
}

/** The flags by which npm inside a build uses this system's registry and trusts its certificates. */
async function npmMounts(folder) {
  const [registry, cafile] = await Promise.all(["registry", "cafile"].map((name) => run("npm", "config", "get", name)));
  const certificates = cafile === "null" ? "/etc/ssl/certs/ca-certificates.crt" : cafile;
  writeFileSync(join(folder, "npmrc"), `registry=${registry}\ncafile=/root/ca.crt\n`);
  return [`--volume=${join(folder, "npmrc")}:/root/.npmrc:ro`, `--volume=${certificates}:/root/ca.crt:ro`];
}

export async function buildImage() {
  const folder = mkdtempSync(join(tmpdir(), "detonator-image-"));
  const close = () => rmSync(folder, { recursive: true, force: true });
  const own = [`--root=${folder}/storage`, `--runroot=${folder}/run`, "--storage-driver=vfs"];
  const buildah = (...args) => run("buildah", ...own, ...args);
  // Docker's format is the one that keeps HEALTHCHECK.
  const build = (...args) => buildah("build", "--isolation=chroot", "--pull-never", "--format=docker", ...args);
  try {
    const base = join(folder, "base");
    mkdirSync(base);
    await prepareBase(base);
    const [, baseName] = /^FROM (\S+)/m.exec(readFileSync(join(ROOT, "Dockerfile"), "utf8"));
    await build(`--tag=docker.io/library/${baseName}`, base);
    await build("--tag=detonator", ...(await npmMounts(folder)), ROOT);
  } catch (error) {
    close();
    throw error;
  }
  const { config } = JSON.parse(await buildah("inspect", "--type=image", "detonator")).Docker;
  const [mountPoint] = Object.keys(config.Volumes);

  /** A volume that begins as Docker's do, with the owner and mode that its folder has in the image. */
  async function newVolume() {
    const volume = join(mkdtempSync(join(folder, "volume-")), "data");
    const name = await buildah("from", "--pull-never", "detonator");
    await run("cp", "--archive", join(await buildah("mount", name), mountPoint), volume);
    return volume;
  }

  /** A new container, which shares this system's network and so is told to listen on loopback only. */
  async function newContainer(volume, settings) {
    const name = await buildah("from", "--pull-never", "detonator");
    // Otherwise buildah mounts a volume of the container's own there, in place of the one that it is given.
    await buildah("config", `--volume=${mountPoint}-`, name);
    const env = Object.entries({ ...settings, HOST: "127.0.0.1" }).map(([key, value]) => `--env=${key}=${value}`);
    const mount = `--volume=${volume}:${mountPoint}`;
    const inside = ["run", "--isolation=chroot", mount, ...env, name, "--"];
    const exec = (...command) => buildah(...inside, ...command);
    return {
      exec,
      async start(...flags) {
        const command = [...config.Entrypoint, ...config.Cmd, ...flags];
        const server = await spawnListening(["buildah", ...own, ...inside, ...command]);
        // The signal goes straight to the server, whose log gives its id, and buildah then exits with the server's status.
        await expect.poll(() => server.output.stderr).toContain('"pid":');
        const pid = Number(/"pid":(\d+)/.exec(server.output.stderr)[1]);
        const exited = once(server.child, "exit");
        async function stop() {
          if (server.child.exitCode === null) process.kill(pid, "SIGTERM");
          return (await exited)[0];
        }
        onTestFinished(stop);
        return { ...server, stop };
      },
    };
  }
  return { config, newVolume, newContainer, close };
}
