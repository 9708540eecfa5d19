// A push service on loopback, and devices that read what it is sent as RFC 8291 and RFC 8292 say.
import assert from "node:assert/strict";
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { subscribeToPush } from "../../src/client/push.ts";

export const SECOND = 1000;
export const DAY = 86_400_000;

export async function startPushService() {
  const devices = new Map();
  const http = createServer(async (request, response) => {
    const device = devices.get(request.url);
    device.posts.push({ headers: request.headers, body: await buffer(request) });
    const answer = device.answers.shift() ?? [201];
    if (answer !== "silence") response.writeHead(...answer).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${http.address().port}`;
  let [time, looks] = [Date.now(), 0];
  const now = () => {
    looks++;
    return time;
  };
  return {
    /** For a server's `pushTestOptions`. */
    trial: { origin, now, every: 10, timeout: 10_000 },
    /** The clock of the server's notifications stands still, but for this. */
    pass: (ms) => (time = Math.max(time, Date.now()) + ms),
    setClock: (to) => (time = to),
    /** Resolves once the server has read that clock some more times, as it does whenever it looks at its outbox. */
    async looks(count) {
      const from = looks;
      while (looks <= from + count) await sleep(10);
    },
    /** Its `answers` are given in turn, each a status and headers, or "silence". After them every post is taken. */
    newDevice() {
      const [path, pair, auth] = [`/${randomBytes(16).toString("hex")}`, createECDH("prime256v1"), randomBytes(16)];
      const keys = { p256dh: pair.generateKeys("base64url"), auth: auth.toString("base64url") };
      const device = {
        subscription: { endpoint: origin + path, keys },
        posts: [],
        answers: [],
        /** Waits until just so many have been posted, and reads them. */
        async messages(count) {
          while (device.posts.length < count) await sleep(10);
          assert.equal(device.posts.length, count);
          return device.posts.map(({ body }) => decrypt(body, pair, auth));
        },
      };
      devices.set(path, device);
      return device;
    },
    async subscribe(url, { key }, language = "en") {
      const device = this.newDevice();
      await subscribeToPush(url, { key, subscription: device.subscription, language });
      return device;
    },
    close() {
      http.close();
      http.closeAllConnections();
    },
  };
}

function decrypt(body, pair, auth) {
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync("sha256", secret, salt, info, length));
  const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  assert.equal(body[20], sender.length);
  assert(body.readUInt32BE(16) > record.length);
  const info = Buffer.concat([Buffer.from("WebPush: info\0"), pair.getPublicKey(), sender]);
  const secret = derive(pair.computeSecret(sender), auth, info, 32);
  const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
  const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
  cipher.setAuthTag(record.subarray(-16));
  const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** What a post's token claims. It must be signed with the key that devices subscribe with. */
export function claimsOf({ headers }, serverKey) {
  const [, header, claims, signature, named] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(headers.authorization);
  const bytes = (text) => Buffer.from(text, "base64url");
  const [x, y] = [1, 33].map((from) => bytes(serverKey).toString("base64url", from, from + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  assert.equal(named, serverKey);
  assert.deepEqual(JSON.parse(bytes(header)), { typ: "JWT", alg: "ES256" });
  const signed = Buffer.from(`${header}.${claims}`);
  assert(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, bytes(signature)));
  return JSON.parse(bytes(claims));
}
