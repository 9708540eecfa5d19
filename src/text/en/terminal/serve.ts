import { quoted } from "../../quoted.ts";

export const serve = {
  ready: (url: string): string => `Detonator is ready at ${url}`,
  keptIn: (database: string): string => `Games are kept in ${database}`,
  metricsAt: (url: string): string => `Metrics are at ${url}`,
  openClub: "The open club is on: anyone who can reach the server can join it.",
  noStrongBots: "This Node has no WebAssembly with SIMD, so online tables cannot have hard or expert bots.",
  forFriends: (url: string, others: readonly string[]): string =>
    `Friends can open ${url}${others.length > 0 ? ` (or else ${others.join(", ")})` : ""}`,
  loopbackOnly: (how: string): string =>
    `Only this computer can reach it. To let friends on your network in, start it with ${how}.`,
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
  badPublicUrl: (given: string): string => `--public-url must be like https://cards.example.org, not ${quoted(given)}.`,
  badLogLevel: (given: string): string => `LOG_LEVEL must be debug, info, warn, error or silent, not ${quoted(given)}.`,
};
