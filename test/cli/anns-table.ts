import { expect, vi } from "vitest";
import { invitationLink } from "../../src/client/index.ts";
import { host, relayTo, server as startServer } from "../server/harness.ts";
import { scratch } from "./command.ts";

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A table that Ann has opened elsewhere, and a link to it through a line that can be cut. */
export async function annsTable(seats, { server: given, ...options } = {}) {
  const home = scratch();
  const server = given ?? (await startServer({ rateLimit: false }));
  const relay = await relayTo(server);
  const ann = await host(server.url, { name: "Ann", seats, ...options });
  const seated = (count) => until(() => expect(ann.state.seats.filter(Boolean)).toHaveLength(count));
  return { home, server, relay, ann, seated, link: invitationLink(relay.url, ann.code) };
}
