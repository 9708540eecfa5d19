// One request to a push service, and what its answer means (RFC 8030).
import { createHash } from "node:crypto";
import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import type { Urgency } from "web-push";
import type { PushMessage } from "../../protocol/push-message.ts";
import type { PushSubscriptionData } from "../../protocol/push-requests.ts";

// Where the server will post. A device names its own endpoint, so without this list it could aim the server anywhere.

/** PostgreSQL cannot index much more. */
const LONGEST = 2048;

const APPLE = /\.push\.apple\.com$/;

const PUSH_SERVICES = [
  /^fcm\.googleapis\.com$/,
  // Google's address for Chromium and for Chrome's early releases.
  /^jmt17\.google\.com$/,
  /^updates\.push\.services\.mozilla\.com$/,
  APPLE,
  /\.notify\.windows\.com$/,
];

const isApple = ({ hostname }: URL): boolean => APPLE.test(hostname);

/** Null unless the endpoint is at a known push service, or at the origin of a test's mock. */
export function allowedEndpoint(endpoint: string, mockOrigin?: string): URL | null {
  if (!URL.canParse(endpoint)) return null;
  const url = new URL(endpoint);
  if (url.username || url.password || url.href.length > LONGEST) return null;
  if (mockOrigin) return url.origin === mockOrigin ? url : null;
  const known = url.protocol === "https:" && url.port === "" && PUSH_SERVICES.some((host) => host.test(url.hostname));
  return known ? url : null;
}

export interface Letter {
  url: URL;
  keys: PushSubscriptionData["keys"];
  authorization: string;
  message: PushMessage;
  /** For how many seconds the service should keep it for a device that is off. */
  ttl: number;
  urgency: Urgency;
}

export interface Outcome {
  /** "gone": the subscription has ended. "refused": sending the same again would not help. */
  kind: "sent" | "gone" | "refused" | "retry";
  /** Null if no answer came. */
  status: number | null;
  /** The pause that the service asked for, in milliseconds. */
  retryAfter: number;
}

export async function requestFor(letter: Letter): Promise<{ headers: Record<string, string>; body: Buffer }> {
  const { url, keys, authorization, message, ttl, urgency } = letter;
  const { encrypt } = await import("web-push");
  // The service can read a topic, so it must not give away a code, or which devices share a table.
  const topic = createHash("sha256").update(keys.auth).update(message.address).digest("base64url").slice(0, 32);
  return {
    headers: {
      Authorization: authorization,
      "Content-Encoding": "aes128gcm",
      "Content-Type": "application/octet-stream",
      TTL: String(ttl),
      Urgency: urgency,
      // Apple has been known to refuse topics that the RFC allows, and the whole message with them.
      ...(!isApple(url) && { Topic: topic }),
    },
    body: encrypt(keys.p256dh, keys.auth, JSON.stringify(message), "aes128gcm").cipherText,
  };
}

/**
 * web-push's own sender has no limit on the time or the size of an answer, and puts the endpoint in its errors.
 * Node's `fetch` needs WebAssembly.
 */
export async function post(letter: Letter, timeout: number): Promise<Outcome> {
  const { headers, body } = await requestFor(letter);
  const request = letter.url.protocol === "https:" ? secureRequest : plainRequest;
  try {
    const options = { method: "POST", headers, signal: AbortSignal.timeout(timeout) };
    const answer = await new Promise<IncomingMessage>((resolve, reject) =>
      request(letter.url, options, resolve).on("error", reject).on("close", reject).end(body),
    );
    // Only an answer that has come whole is read off, which keeps its connection for the next letter.
    if (answer.complete) answer.resume();
    else answer.destroy();
    const status = answer.statusCode as number;
    return { kind: kindOf(status), status, retryAfter: pauseOf(answer.headers["retry-after"] ?? "") };
  } catch {
    return { kind: "retry", status: null, retryAfter: 0 };
  }
}

function kindOf(status: number): Outcome["kind"] {
  if (status < 300) return "sent";
  if (status === 404 || status === 410) return "gone";
  // Microsoft throttles with 406.
  return status >= 500 || [406, 408, 429].includes(status) ? "retry" : "refused";
}

/** Retry-After is a number of seconds or a date. */
const pauseOf = (header: string): number =>
  /^\d+$/.test(header) ? Number(header) * 1000 : Math.max(Date.parse(header) - Date.now(), 0) || 0;
