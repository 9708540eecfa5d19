// Prometheus metrics, on a port of their own. No name, code or address is ever a label.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { BotPool } from "./bots/pool.ts";
import { committed, moveAnswered, pushed, refused } from "./diagnostics.ts";
import { listen, localUrl } from "./http/index.ts";
import { holderOf } from "./log/seat.ts";
import type { ServerNode } from "./node.ts";

export interface Measured {
  node: ServerNode;
  bots: BotPool;
  connections(): number;
}

export interface Metrics {
  url: string;
  close(): void;
}

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const PUSH_OUTCOMES = ["sent", "gone", "refused", "retry"];

export async function serveMetrics(measured: Measured, port: number, host: string): Promise<Metrics> {
  const registry = new Registry();
  const http = createServer(async ({ url = "" }, response) => {
    if (url.split("?")[0] !== "/metrics") return void response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": registry.contentType }).end(await registry.metrics());
  });
  await listen(http, port, host, "metrics");
  collectDefaultMetrics({ register: registry });
  addGauges(registry, measured);
  const stops = countSignals(registry);
  return {
    url: `${localUrl(http.address() as AddressInfo)}/metrics`,
    close() {
      for (const stop of stops) stop();
      http.close().closeAllConnections();
    },
  };
}

function addGauges(registry: Registry, { node: { rooms, clubs }, bots, connections }: Measured): void {
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: `detonator_${name}`,
      help,
      registers: [registry],
      collect() {
        this.set(read());
      },
    });
  gauge("connections", "Open connections.", connections);
  gauge(
    "people",
    "People who are connected at a seat or in a club.",
    () => new Set([...rooms.all.flatMap(({ attendance }) => attendance.people), ...clubs.here.map(holderOf)]).size,
  );
  gauge("spectators", "Connections that watch a table.", () =>
    rooms.all.reduce((sum, { attendance }) => sum + (attendance.spectators ?? 0), 0),
  );
  gauge("tables", "Tables in memory.", () => rooms.all.length);
  gauge("games", "Games under way at those tables.", () => rooms.all.filter(({ isInPlay }) => isInPlay).length);
  gauge("clubs", "Clubs in memory.", () => clubs.all.length);
  gauge("bots_waiting", "Bots that wait for a thread.", () => bots.waiting);
}

function countSignals(registry: Registry): (() => void)[] {
  const registers = [registry];
  const timer = (name: string, help: string): ((milliseconds: number) => void) => {
    const histogram = new Histogram({ name: `detonator_${name}_seconds`, help, buckets: SECONDS, registers });
    return (milliseconds) => histogram.observe(milliseconds / 1000);
  };
  const counter = (name: string, help: string, label: string, known: string[] = []): ((value: string) => void) => {
    const total = new Counter({ name: `detonator_${name}_total`, help, labelNames: [label], registers });
    // A rate cannot be taken of a series that begins at 1.
    for (const value of known) total.labels(value).inc(0);
    return (value) => total.labels(value).inc();
  };
  return [
    moveAnswered.listen(timer("move", "From a move's arrival to its answer.")),
    committed.listen(timer("commit", "A commit of one or more tables' entries.")),
    refused.listen(counter("refusals", "Refused requests and connections.", "reason", ["rate-limited", "unavailable"])),
    pushed.listen(counter("pushes", "Notifications posted to push services.", "outcome", PUSH_OUTCOMES)),
  ];
}
