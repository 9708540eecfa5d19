// Plays the part of cloudflared or of tailscale, and contacts neither service. Its flags, lines and headers follow their
// source. The service's edge is a real nginx on loopback. STAND_IN names a folder, whose settings.json says how to behave.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";

const [program, ...args] = process.argv.slice(2);
const folder = process.env.STAND_IN;
const settings = () => JSON.parse(readFileSync(join(folder, "settings.json"), "utf8"));

async function until(holds) {
  while (!(await holds(settings()))) await sleep(20);
}

/** Notes this run, and gives the address and ports that the test has set aside for it. */
function beginRun() {
  appendFileSync(join(folder, "runs"), `${JSON.stringify({ pid: process.pid, program, args })}\n`);
  return settings().edge;
}

/** Resolves with the way to cut the edge off. */
async function startEdge({ ports }, origin, forwarding) {
  const proxy = `proxy_pass ${origin}; proxy_http_version 1.1; proxy_set_header Host $http_host; ${forwarding}
    proxy_set_header X-Forwarded-Proto https;`;
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  const configuration = `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; ${temporary.join(" ")}
      server {
        listen 127.0.0.1:${ports.plain}; listen 127.0.0.1:${ports.tls} ssl;
        ssl_certificate edge.pem; ssl_certificate_key edge.pem;
        location / { ${proxy} proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection; }
      }
      server { listen 127.0.0.1:${ports.polling}; location / { ${proxy} } }
    }`;
  writeFileSync(join(folder, "nginx.conf"), configuration);
  const nginx = spawn(settings().nginx, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "ignore" });
  await until(() => {
    const socket = connect(ports.polling, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket.destroy(),
      () => null,
    );
  });
  return () => nginx.kill("SIGKILL") && once(nginx, "exit");
}

async function cloudflared() {
  if (args[0] === "--version") return console.log("cloudflared version 2026.9.1");
  const text = { type: "string" };
  const options = { config: text, url: text, protocol: text, loglevel: text, "no-autoupdate": { type: "boolean" } };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.join() !== "tunnel") throw new Error("Only a quick tunnel is played here.");
  const log = (level, line) => console.error(`${new Date().toISOString().replace(/\.\d+/, "")} ${level} ${line}`);
  const edge = beginRun();

  const ownConfiguration = values.config ?? join(process.env.HOME, ".cloudflared/config.yml");
  const hasOwnRules = existsSync(ownConfiguration) && readFileSync(ownConfiguration, "utf8") !== "";
  if (values.config && !hasOwnRules) log("ERR", `Configuration file ${values.config} was empty`);
  log("INF", "Thank you for trying Cloudflare Tunnel. See the terms (https://www.cloudflare.test/website-terms/).");
  log("INF", "Requesting new quick Tunnel on trycloudflare.com...");
  if (settings().offline) {
    console.error('failed to request quick Tunnel: Post "https://api.trycloudflare.test/tunnel": no such host');
    process.exit(1);
  }
  const title = "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):";
  const border = `+${"-".repeat(title.length + 4)}+`;
  for (const line of [border, `|  ${title}  |`, `|  ${edge.url.padEnd(title.length)}  |`, border]) log("INF", line);
  while (settings().blocksQuic && values.protocol !== "http2") {
    log("ERR", 'Failed to dial a quic connection error="timeout: no recent network activity" connIndex=0');
    await sleep(200);
  }
  await until(({ isConnecting }) => !isConnecting);

  // Cloudflare adds the visitor to whatever X-Forwarded-For they sent, and passes their other headers on.
  const forwarding = hasOwnRules ? "return 404;" : "proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;";
  for (;;) {
    const cut = await startEdge(edge, values.url, forwarding);
    log("INF", "Registered tunnel connection connIndex=0 event=0 ip=192.0.2.1 location=lhr13 protocol=quic");
    await until(({ offline }) => offline);
    await cut();
    log("WRN", 'Serve tunnel error error="timeout: no recent network activity" connIndex=0 event=0');
    log("INF", "Retrying connection in up to 1s connIndex=0 event=0");
    if (settings().isDeleted)
      log("ERR", 'Register tunnel error from server side error="Unauthorized: Tunnel not found"');
    await until(({ offline }) => !offline);
  }
}

async function tailscale() {
  if (args.join(" ") === "status --json") {
    const { signedOut, offline } = settings();
    return console.log(
      JSON.stringify({ BackendState: signedOut ? "NeedsLogin" : "Running", Self: { Online: !offline } }),
    );
  }
  if (args[0] !== "funnel" || args.length !== 2) throw new Error("Only a Funnel in the foreground is played here.");
  const edge = beginRun();
  if (settings().isDenied) {
    console.error("sending serve config: Access denied: serve config denied\n");
    console.error("To not require root, use 'sudo tailscale set --operator=$USER' once.");
    process.exit(1);
  }
  if (settings().needsApproval) {
    console.log("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n");
    console.log("         https://login.tailscale.test/f/funnel?node=n1\n");
    await until(({ needsApproval }) => !needsApproval);
    console.log("Success.");
  }

  // Tailscale replaces the visitor's forwarded headers, and prints nothing when it loses its connection.
  const origin = `http://127.0.0.1:${args[1]}`;
  const forwarding = "proxy_set_header X-Forwarded-For $remote_addr; proxy_set_header X-Forwarded-Host $http_host;";
  let cut = await startEdge(edge, origin, forwarding);
  console.log(`Available on the internet:\n\n${edge.url}/\n|-- proxy ${origin}\n\nPress Ctrl+C to exit.`);
  for (;;) {
    await until(({ offline }) => offline);
    await cut();
    await until(({ offline }) => !offline);
    cut = await startEdge(edge, origin, forwarding);
  }
}

await { cloudflared, tailscale }[program]();
