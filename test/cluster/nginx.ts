// A real nginx on loopback, set up by the examples of docs/server.md.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { cleanEnv, freePort } from "../server/process.ts";
import { tempFolder } from "../temp-folder.ts";
import { health, PATIENT } from "./nodes.ts";

const manual = readFileSync(new URL("../../docs/server.md", import.meta.url), "utf8");
const [SITE, UPSTREAM] = [...manual.matchAll(/^```nginx\n(.*?)^```/gms)].map(([, example]) => example);

export async function startNginx(nodes, { sticky }) {
  const folder = tempFolder();
  const [port, officePort] = [await freePort(), await freePort()];
  const upstream = UPSTREAM.replace(/:777([78])/g, (_, last) => `:${nodes[last - 7].port}`);
  const site = SITE.replace("443 ssl", `127.0.0.1:${port}`)
    .replace(/ssl_certificate.*/g, "")
    .replace("127.0.0.1:7777", "detonator")
    .replace("location /", "add_header X-Node $upstream_addr; location /");
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${name};`);
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http {
      access_log off; set_real_ip_from 127.0.0.1; ${temporary.join(" ")}
      ${sticky ? upstream : upstream.replace(/hash .*/, "")}
      ${site}
      server {
        listen 127.0.0.1:${officePort};
        location ~ ^/(?<office>\\d+)(?<path>/.*) {
          proxy_pass http://127.0.0.1:${port}$path$is_args$args;
          proxy_set_header X-Real-IP 192.0.2.$office;
        }
      }
    }`,
  );

  const env = cleanEnv({ PATH: `${process.env.PATH}${delimiter}/usr/sbin` });
  const child = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { env, stdio: "inherit" });
  await once(child, "spawn").catch(() => {
    throw new Error("These tests need nginx. Install it (on Debian or Ubuntu: apt-get install nginx).");
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(() => health({ url }), PATIENT).toBe(200);

  /** The way in from an office whose proxy passes no WebSocket. Each number stands for another caller's address. */
  const fromOffice = (number) => `http://127.0.0.1:${officePort}/${number}`;
  return {
    url,
    fromOffice,
    /** For each node, an office that sticks to it. */
    offices: () =>
      Promise.all(
        nodes.map(async (node) => {
          for (let number = 1; number < 255; number++) {
            const { headers } = await fetch(`${fromOffice(number)}/healthz`);
            if (headers.get("x-node") === `127.0.0.1:${node.port}`) return fromOffice(number);
          }
          throw new Error("No caller is sent to this node.");
        }),
      ),
  };
}
