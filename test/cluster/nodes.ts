import { relayTo, serverProcess } from "../server/harness.ts";

export const PATIENT = { timeout: 30_000 };

export const health = async ({ url }) => (await fetch(`${url}/healthz`)).status;

/** Two nodes started together. Each door leads to its own node while that lives. */
export async function twoNodes(database, flags = ["--quick-bots"]) {
  const nodes = await Promise.all([0, 1].map(() => serverProcess(database, ["--no-rate-limit", ...flags])));
  const doors = await Promise.all(nodes.map(relayTo));
  for (const [index, options] of doors.entries()) options.ports.push(nodes[1 - index].port);
  return { database, nodes, urls: doors.map(({ url }) => url) };
}
