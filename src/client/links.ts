// Codes, links and addresses, as people type and paste them.

import { CLUB_CODE_PATTERN, CODE_PATTERN, SECRET_PATTERN, shortOf } from "../protocol/codes.ts";
import { refusal } from "../protocol/errors.ts";
import { isLoopback } from "../protocol/loopback.ts";
import type { OnlineState } from "./types.ts";

export interface Invitation {
  /** The server's address. Null if only a code was given. */
  url: string | null;
  code: string;
  /** Only a private seat link has one. */
  token: string | null;
}

/** A server's address with no slash at its end. It may sit under a path, and may be given as the page's own address. */
export function serverAddress(typed: string): string {
  const text = typeof typed === "string" ? typed.trim() : "";
  try {
    const { protocol, origin, pathname } = new URL(text.includes("://") ? text : `http://${text}`);
    if (protocol === "http:" || protocol === "https:") return origin + pathname.replace(/\/(index\.html)?$/, "");
  } catch {
    // Refused below, like any other address that is not the web's.
  }
  throw refusal("bad-address");
}

/** Cyrillic and Greek capitals, and the characters of a code that they look like. */
const LOOK_ALIKES = "АВЕЗКМНОРСТУХΑΒΕΗΚΜΝΟΡΤΥΧ";
const LATIN = "ABE3KMHOPCTYXABEHKMNOPTYX";

/** A link among other words, or between brackets, quotation marks or a chat's marks of emphasis. */
const LINK = /(?:^|[\s<("'«„“‘])[*_~`]*([^\s<("'«„“‘#]*)#\/([tc])\/([\p{L}\p{N}-]+)(?:\/([a-z\d]+))?/iu;

/** A code in capitals, without the spaces, dashes, marks and look-alike letters that typing and chats bring. */
export const tidyCode = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .replace(/^[\p{P}\p{S}]+|[\p{P}\p{S}]+$/gu, "")
    .toUpperCase()
    .replace(/\P{ASCII}/gu, (letter) => LATIN[LOOK_ALIKES.indexOf(letter)] ?? letter);

/** `route` is what a link of the kind has before its code. */
function parseLink(typed: string, route: "t" | "c", pattern: RegExp): Invitation | null {
  // Far longer than any link in a message, and short enough for the pattern to be quick.
  if (typeof typed !== "string" || typed.length > 2000) return null;
  const text = typed.normalize("NFKC").replace(/\p{Cf}/gu, "");
  const [, address, kind = route, linked, token] = LINK.exec(text) ?? [];
  const code = tidyCode(linked ?? text);
  if (kind.toLowerCase() !== route || !pattern.test(code)) return null;
  try {
    return { url: address ? serverAddress(address) : null, code, token: token?.toLowerCase() ?? null };
  } catch {
    return null;
  }
}

/** Reads a code in any letter case and spacing, an invitation link or a private seat link. Null if it is none. */
export const parseInvitation = (typed: string): Invitation | null => parseLink(typed, "t", CODE_PATTERN);

/** The same for a club's code or link. */
export function parseClubInvitation(typed: string): Omit<Invitation, "token"> | null {
  const link = parseLink(typed, "c", CLUB_CODE_PATTERN);
  return link && { url: link.url, code: link.code };
}

export function readClubCode(typed: string): string {
  const invitation = parseClubInvitation(typed);
  if (!invitation) throw refusal("bad-club-code");
  return invitation.code;
}

export function readKey(typed: string): string {
  const key = typeof typed === "string" ? typed.trim().toLowerCase() : "";
  if (!SECRET_PATTERN.test(key)) throw refusal("bad-key");
  return key;
}

export const optionalKey = (typed: string | null | undefined): string | undefined =>
  typed === undefined || typed === null ? undefined : readKey(typed);

export function readToken(typed: string): string {
  const token = typeof typed === "string" ? typed.trim().toLowerCase() : "";
  if (!SECRET_PATTERN.test(token)) throw refusal("bad-token");
  return token;
}

/** A pairing or recovery code as the server reads it. A pairing link gives its code. */
export const readTypedCode = (typed: string): string =>
  typeof typed === "string" && typed.length <= 2000 ? tidyCode(/#\/me\/([^\s/]+)/i.exec(typed)?.[1] ?? typed) : "";

export function readCode(typed: string): Invitation {
  const invitation = parseInvitation(typed);
  if (!invitation) throw refusal("bad-code");
  return invitation;
}

/** The six characters to read aloud. They open a table while someone is connected, or for a day after its last entry. */
export const shortCode = (code: string): string => shortOf(readCode(code).code);

export const invitationLink = (url: string, code: string): string => `${serverAddress(url)}/#/t/${readCode(code).code}`;

/** Whoever opens it takes the seat. The token is in the fragment, which browsers send to no server. */
export function seatLink(url: string, code: string, token: string): string {
  if (typeof token !== "string" || !SECRET_PATTERN.test(token)) throw refusal("bad-token");
  return `${invitationLink(url, code)}/${token}`;
}

export const clubLink = (url: string, code: string): string => `${serverAddress(url)}/#/c/${readClubCode(code)}`;

export const invitationAt = (url: string, link: string): OnlineState["invitation"] => ({
  url,
  link,
  loopbackOnly: isLoopback(new URL(url).hostname),
});
