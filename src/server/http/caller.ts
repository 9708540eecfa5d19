// Who is calling, and what they called. Forwarded headers count only behind proxies that the operator vouches for.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** The address that limits are counted by. An IPv6 caller has a whole /64 to choose from, so that is one address. */
export function callerAddress({ headers, socket }: IncomingMessage, proxies: number): string {
  // Each proxy adds its caller at the end. Whatever stands before those is the caller's own word.
  const hops = proxies > 0 ? String(headers["x-forwarded-for"] ?? "").split(",") : [];
  const forwarded = hops.slice(-proxies)[0]?.trim() ?? "";
  const address = (isIP(forwarded) ? forwarded : (socket.remoteAddress ?? "")).replace(/^::ffff:(?=.*\.)/i, "");
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** The host, with any port, by which the caller knows this server. */
export function calledHost({ headers }: IncomingMessage, proxies: number): string {
  const forwarded = proxies > 0 ? headers["x-forwarded-host"] : undefined;
  return String(forwarded ?? headers.host)
    .split(",")[0]
    .trim();
}

/** Browsers name the page that opens a socket, and it must be this server's own. Programs name none. */
export function originAllowed(request: IncomingMessage, proxies: number, publicUrl: string | undefined): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  if (!URL.canParse(origin)) return false;
  const page = new URL(origin);
  const called = `${page.protocol}//${calledHost(request, proxies)}`;
  return [called, publicUrl].some((url) => url && URL.canParse(url) && new URL(url).origin === page.origin);
}
