// The two programs that can be a tunnel: which one to use, how to start it, and what its output means.
import { execFile } from "node:child_process";
import { devNull } from "node:os";
import { promisify } from "node:util";
import { DetonatorError } from "../../rules/errors.ts";
import { t } from "../language/languages.ts";

export type TunnelName = "cloudflared" | "tailscale";

export type TunnelEvent =
  | { type: "connected"; url: string }
  | { type: "lost" }
  /** The service has deleted the tunnel, and the program would try for ever to get it back. */
  | { type: "expired" }
  /** The program waits until the host has approved the tunnel at this link. */
  | { type: "needs-approval"; link: string }
  /** It would explain a failure, should one follow. */
  | { type: "trouble"; text: string }
  /** It cannot connect as it was started, but can with the arguments that it will be given next. */
  | { type: "start-again" };

export interface TunnelProgram {
  name: TunnelName;
  /** Whether its address is the same at the next start. */
  address: "lasting" | "temporary";
  /** For one run of the program: its arguments, and a reader for each line that it prints. */
  start(port: number): { args: string[]; read(line: string): TunnelEvent[] };
  /** For a program that does not report a lost connection by itself. */
  isOnline?(): Promise<boolean>;
}

/** A quick tunnel has one connection, and each of these lines means that it is down. */
const CLOUDFLARED_LOST =
  /Lost connection with the edge|Serve tunnel error|Connection terminated|Retrying connection in|Unregistered tunnel connection/;

function cloudflared(): TunnelProgram {
  // QUIC notices a dead connection within seconds, where TCP can take minutes. So it is used unless the network blocks it.
  let protocol = "auto";
  return {
    name: "cloudflared",
    address: "temporary",
    start(port) {
      let url: string | undefined;
      let hasConnected = false;
      // The empty configuration keeps out the user's own, whose rules would send visitors elsewhere.
      const settings = ["--config", devNull, "--no-autoupdate", "--loglevel", "info", "--protocol", protocol];
      return {
        args: ["tunnel", ...settings, "--url", `http://127.0.0.1:${port}`],
        read(line) {
          // Its terms and its errors hold other addresses. The tunnel's own stands alone in a box, before it connects.
          url ??= /\|\s+(https:\/\/[\w.:-]+)\s+\|/.exec(line)?.[1];
          if (url && /Registered tunnel connection/.test(line)) {
            hasConnected = true;
            return [{ type: "connected", url }];
          }
          // Its own fallback to HTTP/2 takes minutes. Nobody has been shown this address yet, so nothing is lost.
          if (!hasConnected && protocol === "auto" && /Failed to (dial a|create new) quic connection/.test(line)) {
            protocol = "http2";
            return [{ type: "start-again" }];
          }
          if (hasConnected && /Tunnel not found/.test(line)) return [{ type: "expired" }];
          const [, level = "ERR", text] = /^(?:\S+ (DBG|INF|WRN|ERR|FTL) )?(.*)/s.exec(line) as string[];
          const isTrouble = /ERR|FTL/.test(level) && !/^Configuration file .* was empty/.test(text);
          return [
            ...(isTrouble ? [{ type: "trouble", text } as const] : []),
            ...(CLOUDFLARED_LOST.test(line) ? [{ type: "lost" } as const] : []),
          ];
        },
      };
    },
  };
}

function tailscale(): TunnelProgram {
  return {
    name: "tailscale",
    address: "lasting",
    start(port) {
      let isAvailable = false;
      return {
        // In the foreground, so that the Funnel ends with the program.
        args: ["funnel", String(port)],
        read(line) {
          isAvailable ||= line === "Available on the internet:";
          if (isAvailable && line.startsWith("https://")) return [{ type: "connected", url: new URL(line).origin }];
          // The first time, it prints a link for turning Funnel on, and waits until that has been done.
          if (line.startsWith("https://")) return [{ type: "needs-approval", link: line }];
          return /^(Available on|\|--|Press Ctrl)/.test(line) ? [] : [{ type: "trouble", text: line }];
        },
      };
    },
    async isOnline() {
      const status = await tailscaleStatus().catch(() => null);
      return status?.BackendState === "Running" && status.Self?.Online !== false;
    },
  };
}

const run = (name: TunnelName, args: string[]): Promise<{ stdout: string }> =>
  promisify(execFile)(name, args, { timeout: 10_000, maxBuffer: 2 ** 26, windowsHide: true });

const tailscaleStatus = async (): Promise<{ BackendState?: string; Self?: { Online?: boolean } }> =>
  JSON.parse((await run("tailscale", ["status", "--json"])).stdout);

/** Null if it is not installed. */
const isSignedInToTailscale = (): Promise<boolean | null> =>
  tailscaleStatus().then(
    ({ BackendState }) => BackendState === "Running",
    ({ code }) => (code === "ENOENT" ? null : false),
  );

/** The program that was asked for, or else the best that is there. Throws, with what to do, if it cannot be used. */
export async function chooseTunnel(wanted: TunnelName | undefined): Promise<TunnelProgram> {
  const isSignedIn = wanted !== "cloudflared" && (await isSignedInToTailscale());
  if (isSignedIn) return tailscale();
  if (wanted === "tailscale") {
    throw new DetonatorError("no-tunnel", isSignedIn === null ? t.serve.noTailscale : t.serve.tailscaleSignedOut);
  }
  // Any other failure will show itself, with its cause, when the tunnel is started.
  const isMissing = await run("cloudflared", ["--version"]).then(
    () => false,
    ({ code }) => code === "ENOENT",
  );
  if (isMissing) throw new DetonatorError("no-tunnel", t.serve.noCloudflared(installLine(process)));
  return cloudflared();
}

/** Node's names for processors, where they differ from those of Cloudflare's files. */
const PROCESSORS: Record<string, string> = { x64: "amd64", ia32: "386" };

export function installLine({ platform, arch }: Pick<NodeJS.Process, "platform" | "arch">): string {
  if (platform === "darwin") return "brew install cloudflared";
  if (platform === "win32") return "winget install --id Cloudflare.cloudflared";
  const file = `https://github.com/cloudflare/cloudflared/releases/latest/download/cloudflared-linux-${PROCESSORS[arch] ?? arch}`;
  return `sudo curl -fL -o /usr/local/bin/cloudflared ${file} && sudo chmod 755 /usr/local/bin/cloudflared`;
}
