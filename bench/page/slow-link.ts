// A slow link as a TCP proxy on loopback. Chromium's own throttling does not delay WebSockets.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { BYTES_PER_SECOND, ROUND_TRIP_MS } from "./device.ts";

const PACKET_BYTES = 1460;

const until = async (time: number): Promise<void> => {
  if (time > performance.now()) await sleep(time - performance.now());
};

/** One direction of the link. Its connections take turns, a packet each. */
function direction(): (from: Socket, to: Socket) => void {
  let freeAt = 0;
  return (from, to) => {
    let [sending, delivering] = [Promise.resolve(), Promise.resolve()];
    let sentAt = 0;
    function carry(bytes: number, deliver: () => void): void {
      const queuedAt = performance.now();
      sending = sending.then(async () => {
        // The link keeps its own time, so a timer that fires late costs no bandwidth.
        freeAt = sentAt = Math.max(freeAt, sentAt, queuedAt) + (bytes * 1000) / BYTES_PER_SECOND;
        const arrival = sentAt + ROUND_TRIP_MS / 2;
        delivering = delivering.then(() => until(arrival)).then(deliver);
        await until(sentAt);
      });
    }
    from.on("data", (data: Buffer) => {
      for (let start = 0; start < data.length; start += PACKET_BYTES) {
        const packet = data.subarray(start, start + PACKET_BYTES);
        carry(packet.length, () => to.write(packet));
      }
    });
    from.on("error", () => from.destroy()).on("close", () => carry(0, () => to.end()));
  };
}

export async function slowLink(port: number): Promise<{ url: string; close(): void }> {
  const [up, down] = [direction(), direction()];
  const proxy = createServer({ noDelay: true }, (browser) => {
    const server = connect({ port, host: "127.0.0.1", noDelay: true });
    up(browser, server);
    down(server, browser);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`, close: () => proxy.close() };
}
