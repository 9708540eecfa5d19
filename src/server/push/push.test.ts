import { createECDH } from "node:crypto";
import { expect, test } from "vitest";
import { allowedEndpoint, requestFor } from "./post.ts";
import { contactOf } from "./vapid.ts";

test.each([
  "https://fcm.googleapis.com/fcm/send/abc",
  "https://FCM.googleapis.com:443/wp/abc",
  "https://jmt17.google.com/fcm/send/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
])("%s is at a push service", (endpoint) => {
  expect(allowedEndpoint(endpoint)?.href).toBe(new URL(endpoint).href);
});

test.each([
  "",
  "fcm.googleapis.com/abc",
  "http://fcm.googleapis.com/abc",
  "https://fcm.googleapis.com:8443/abc",
  "https://ada:secret@fcm.googleapis.com/abc",
  "https://fcm.googleapis.com@example.org/abc",
  "https://fcm.googleapis.com.example.org/abc",
  "https://example.org/.push.apple.com",
  "https://example.org\\.push.apple.com/abc",
  "https://notpush.apple.com/abc",
  "https://localhost/abc",
  `https://fcm.googleapis.com/${"я".repeat(400)}`,
])("%s is refused", (endpoint) => {
  expect(allowedEndpoint(endpoint)).toBeNull();
});

test("a server with a mock posts to nothing else", () => {
  expect(allowedEndpoint("https://fcm.googleapis.com/fcm/send/abc", "http://127.0.0.1:1")).toBeNull();
});

test("the contact is the public address only if Apple would take it", () => {
  expect(contactOf("https://example.org/cards")).toBe("https://example.org");
  for (const url of [undefined, "http://example.org", "https://localhost:7777"])
    expect(contactOf(url)).toMatch(/^mailto:/);
});

test("Apple is sent no topic", async () => {
  const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
  const letter = { keys, authorization: "", message: { address: "#/t/CODE" }, ttl: 1, urgency: "normal" };
  const topicFor = async (host) => (await requestFor({ ...letter, url: new URL(`https://${host}`) })).headers.Topic;
  expect(await topicFor("web.push.apple.com")).toBeUndefined();
  expect(await topicFor("fcm.googleapis.com")).toHaveLength(32);
});
