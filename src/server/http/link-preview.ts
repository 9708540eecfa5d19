// Chat apps take only an absolute address for a link's picture, and the built page cannot know its own.
import type { IncomingMessage } from "node:http";
import { calledHost } from "./caller.ts";

export interface Site {
  /** How many proxies stand in front of the server. */
  proxies?: number;
  publicUrl?: string | undefined;
}

const PICTURE = "preview.png";

/** A header is the caller's own text, so nothing passes but a plain name or address, with any port. */
const HOST = /^(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

/** Where this caller finds the picture, or null if it called by no usable name. */
export function pictureAddress(request: IncomingMessage, { proxies = 0, publicUrl }: Site): string | null {
  if (publicUrl) return new URL(`${publicUrl}/${PICTURE}`).href;
  const host = calledHost(request, proxies);
  const secure = proxies > 0 && /^https\b/i.test(String(request.headers["x-forwarded-proto"]));
  const address = `${secure ? "https" : "http"}://${host}/${PICTURE}`;
  return request.headers.host && HOST.test(host) && URL.canParse(address) ? new URL(address).href : null;
}

export function withPictureAt(html: string, address: string): string {
  const escaped = address.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return html.replaceAll(`"./${PICTURE}"`, () => `"${escaped}"`);
}
