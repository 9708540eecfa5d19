// Stands between clients and servers on loopback: a bad network, an eavesdropper or a load balancer.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function startRelay(port) {
  const links = new Set();
  const relay = {
    url: "",
    /** Tried in order for each connection, as a load balancer would. */
    ports: [port],
    /** Milliseconds that each direction takes. */
    delay: 0,
    /** What the server and the clients have sent. The server's frames are plain text. */
    heard: "",
    requests: "",
    /** Changes what passes, as text of the same length. An empty text drops it. */
    towardsClient: (text) => text,
    towardsServer: (text) => text,
    cut(choose = (all) => all) {
      for (const link of choose([...links])) link.destroy();
    },
    close() {
      relay.cut();
      listener.close();
    },
  };

  function hold(link) {
    links.add(link);
    return link.on("error", () => {}).on("close", () => links.delete(link));
  }

  function pipe(from, to, pass) {
    const later = (action) => (relay.delay > 0 ? setTimeout(action, relay.delay) : action());
    from.on("data", (bytes) => {
      const text = pass(bytes.toString("latin1"));
      later(() => to.write(text, "latin1"));
    });
    from.on("close", () => later(() => to.end()));
  }

  const listener = createServer({ noDelay: true }, async (client) => {
    hold(client);
    for (const each of relay.ports) {
      const server = hold(connect({ port: each, host: "127.0.0.1", noDelay: true }));
      if (!(await once(server, "connect").catch(() => null))) continue;
      if (client.destroyed) return server.destroy();
      pipe(client, server, (text) => {
        if (text.startsWith("GET ")) relay.requests += text;
        return relay.towardsServer(text);
      });
      return pipe(server, client, (text) => {
        relay.heard += text;
        return relay.towardsClient(text);
      });
    }
    client.destroy();
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  relay.url = `http://127.0.0.1:${listener.address().port}`;
  return relay;
}
