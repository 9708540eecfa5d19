import { quoted } from "../../quoted.ts";

export const serve = {
  ready: (url: string): string => `Detonator is ready at ${url}`,
  keptIn: (database: string): string => `Games are kept in ${database}`,
  backupsIn: (folder: string, days: number): string => `Daily backups are kept for ${days} days in ${folder}`,
  metricsAt: (url: string): string => `Metrics are at ${url}`,
  openClub: "The open club is on: anyone who can reach the server can join it.",
  noStrongBots: "This Node has no WebAssembly with SIMD, so online tables cannot have hard or expert bots.",
  forFriends: (url: string, others: readonly string[]): string =>
    `Friends can open ${url}${others.length > 0 ? ` (or else ${others.join(", ")})` : ""}`,
  loopbackOnly: (lan: string, share: string): string =>
    `Only this computer can reach it. For friends on your network, start it with ${lan}; for friends anywhere, with ${share}.`,

  openingTunnel: "Opening a tunnel for your friends…",
  sharedBy: {
    cloudflared: [
      "Anyone with this link can reach the server, and Cloudflare can read the traffic.",
      "The address will not last: it is new each time that you start.",
    ],
    tailscale: [
      "Anyone on the internet can reach the server. Tailscale passes the traffic on, but cannot read it.",
      "The address will last: it is the same each time that you start.",
    ],
  },
  stayLocal: (url: string): string => `On this computer, keep to ${url}, where your own player and clubs are.`,
  tunnelLost: "The tunnel has lost its connection. Games wait until it is back.",
  tunnelBack: "The tunnel is back, at the same address.",
  tunnelMoved:
    "The address has changed, and the old links no longer work. Send your friends the new invitation from your page. " +
    "If this cut a round short, an organiser can void that round.",
  tunnelRestarting: (program: string, cause: string): string =>
    `${program} has stopped, and is being restarted: ${cause}`,
  tunnelExpired: "Cloudflare has deleted this tunnel. Press Ctrl-C and start again, to get a new address.",
  approveFunnel: (url: string): string => `Tailscale needs you to turn Funnel on, once. Open ${url}`,
  tunnelFailed: (program: string, cause: string): string =>
    `${program} could not open a tunnel: ${cause}` +
    (program === "tailscale" ? "\nFor a tunnel that needs no account, use --share cloudflared." : ""),
  tunnelTooSlow: (seconds: number): string => `It did not connect within ${seconds} seconds.`,
  tunnelExited: (status: string): string => `it ended with status ${status}.`,
  noCloudflared: (command: string): string =>
    `Sharing needs cloudflared, which is free and needs no account. Install it, and try again in a new terminal:\n${command}`,
  noTailscale: "The tailscale command is not on PATH. Install it, or use --share cloudflared.",
  tailscaleSignedOut: "Tailscale is not signed in, or is switched off. Run tailscale up, or use --share cloudflared.",
  notWithShare: (flag: string): string =>
    `--share cannot be used with ${flag}: the tunnel must be the only way in from outside. ` +
    "If you did not type it, check the variables HOST, TRUST_PROXY and PUBLIC_URL.",

  migrating: (from: number, to: number): string =>
    `Upgrading the database from version ${from} to version ${to}. A large one can take a few minutes.`,
  copyKept: (copy: string): string =>
    `First, the old database is copied to ${copy}. You can delete that file once the new release works for you.`,
  badDatabase: (scheme: string | undefined): string =>
    "--database or DATABASE_URL must be a file's path or an address like postgres://USER:PASSWORD@HOST/NAME" +
    (scheme
      ? `, not a ${scheme}:// address.`
      : ". Check it for a prefix, an unclosed quote or an unexpanded variable."),
  badPostgresAddress:
    "The PostgreSQL address must be like postgres://USER:PASSWORD@HOST:5432/NAME. " +
    "In the password, write / as %2F, ? as %3F, @ as %40, # as %23 and % as %25.",
  misreadDatabase: (pathStart: string): string =>
    "An earlier release took --database or DATABASE_URL for a file's name, and kept its games in that file. " +
    `Its path begins with ${pathStart}. To keep the games, rename the file and give its new name to --database. ` +
    "Otherwise, delete it.",
  badBackups: "--backups or BACKUPS must be a folder's path, or off.",
  badPublicUrl: (given: string): string => `--public-url must be like https://cards.example.org, not ${quoted(given)}.`,
  badLogLevel: (given: string): string => `LOG_LEVEL must be debug, info, warn, error or silent, not ${quoted(given)}.`,
};
