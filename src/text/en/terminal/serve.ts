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
  badDatabase: (given: string, scheme: string | undefined): string =>
    `The database must be a file's path or a postgres:// address, not ${scheme ? `a ${scheme}:// address` : given}.`,
  badPublicUrl: (given: string): string => `--public-url must be like https://cards.example.org, not ${quoted(given)}.`,
  badLogLevel: (given: string): string => `LOG_LEVEL must be debug, info, warn, error or silent, not ${quoted(given)}.`,
};
