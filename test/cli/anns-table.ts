import { expect, onTestFinished, vi } from "vitest";
import { hostTable, invitationLink } from "../../src/client/index.ts";
import { startRelay } from "../server/relay.ts";
import { swappableServer } from "../server/swappable.ts";
import { scratch } from "./command.ts";

export const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** A table that Ann has opened elsewhere, and a link to it through a line that can be cut. */
export async function annsTable(seats, options = {}) {
  const home = scratch();
  const server = await swappableServer();
  const relay = await startRelay(server.port);
  const ann = await hostTable(server.url, { name: "Ann", seats, ...options });
  onTestFinished(async () => {
    ann.close();
    relay.close();
    await server.close();
  });
  const seated = (count) => until(() => expect(ann.state.seats.filter(Boolean)).toHaveLength(count));
  return { home, server, relay, ann, seated, link: invitationLink(relay.url, ann.code) };
}
