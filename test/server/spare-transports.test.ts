// Connections that are opened ahead of a request, as the page does while a person fills in a form.
import { expect, onTestFinished, test, vi } from "vitest";
import { createGuest, keyStatus, tableStatuses } from "../../src/client/index.ts";
import { Listeners } from "../../src/client/listeners.ts";
import { connectAhead } from "../../src/client/transport.ts";
import { guest, host, relayTo, server } from "./harness.ts";

const count = (text, part) => text.split(part).length - 1;

async function connectedAhead(onDoubt = () => () => {}) {
  const running = await server();
  const relay = await relayTo(running);
  const stop = connectAhead(relay.url, onDoubt);
  onTestFinished(stop);
  await vi.waitFor(() => expect(relay.heard).toContain('40{"sid"'), 10_000);
  return { url: running.url, relay, stop, opened: () => count(relay.heard, "Switching Protocols") };
}

test("requests share the spare in turn, until a table keeps it", async () => {
  const { url, relay, stop, opened } = await connectedAhead();
  const { code } = await host(url);
  const { key } = await createGuest(relay.url);
  await keyStatus(relay.url, { key });
  const table = await guest(relay.url, code, { key });
  expect(opened()).toBe(1);
  expect(await tableStatuses(relay.url, [table])).toMatchObject([{ seat: 1 }]);
  expect(opened()).toBe(2);

  stop();
  await table.react("hello");
  await keyStatus(relay.url, { key });
  expect(opened()).toBe(3);
});

test("a spare that was lost costs a request nothing", async () => {
  const { relay, opened } = await connectedAhead();
  relay.cut();
  await expect(createGuest(relay.url)).resolves.toHaveProperty("key");
  expect(opened()).toBe(2);
});

test("spares are replaced when the network may have changed, since a dead one gives no sign", async () => {
  const doubts = new Listeners();
  const { relay, stop, opened } = await connectedAhead((renew) => doubts.add(renew));
  doubts.call();
  await createGuest(relay.url);
  expect(opened()).toBe(2);
  stop();
  doubts.call();
  await createGuest(relay.url);
  await createGuest(relay.url);
  expect(opened()).toBe(4);
});
