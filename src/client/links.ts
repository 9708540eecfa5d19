// Codes, links and addresses, as people type and paste them.
import { refusal } from "../table/online/errors.ts";
import { CODE_PATTERN } from "../table/online/identity.ts";

export interface Invitation {
  /** The server's address. Null if only a code was given. */
  url: string | null;
  code: string;
  /** Only a private seat link has one. */
  token: string | null;
}

/** A server's address with no slash at its end. It may sit under a path, and may be given as the page's own address. */
export function serverAddress(typed: string): string {
  const text = String(typed).trim();
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `http://${text}`);
    if (protocol === "http:" || protocol === "https:") return origin + pathname.replace(/\/(index\.html)?$/, "");
  } catch {
    // Refused below, like any other address that is not the web's.
  }
  throw refusal("bad-address");
}

/** Reads a code in any letter case and spacing, an invitation link or a private seat link. Null if it is none. */
export function parseInvitation(typed: string): Invitation | null {
  // Far longer than any link in a message, and short enough for the pattern to be quick.
  if (typeof typed !== "string" || typed.length > 2000) return null;
  const text = typed.normalize("NFKC");
  const [, address, linked, token] = /(?:^|[\s<("'])([^\s<("'#]*)#\/t\/([\w-]+)(?:\/(\w+))?/i.exec(text) ?? [];
  const code = (linked ?? text).replace(/[\s\p{Pd}\p{Cf}]/gu, "").toUpperCase();
  if (!CODE_PATTERN.test(code)) return null;
  try {
    return { url: address ? serverAddress(address) : null, code, token: token?.toLowerCase() ?? null };
  } catch {
    return null;
  }
}

export const invitationLink = (url: string, code: string): string => `${serverAddress(url)}/#/t/${code}`;

/** Whoever opens it takes the seat. The token is in the fragment, which browsers send to no server. */
export const seatLink = (url: string, code: string, token: string): string => `${invitationLink(url, code)}/${token}`;
