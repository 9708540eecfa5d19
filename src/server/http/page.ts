// The built page, served from memory: it is small, and no request then ever names a file on disk.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { HttpBindings } from "@hono/node-server";
import type { Handler } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";
import { calledHost } from "./caller.ts";

const COMPRESSORS = { br: promisify(brotliCompress), gzip: promisify(gzip) };
type Encoding = keyof typeof COMPRESSORS;

interface PageFile {
  type: string;
  tag: string;
  body: Buffer;
  /** Filled on first use, so that starting costs nothing. Null for pictures, which are compressed already. */
  compressed: Partial<Record<Encoding, Promise<Buffer>>> | null;
}

function pageFile(name: string, body: Buffer): PageFile {
  const type = getMimeType(name) ?? "application/octet-stream";
  const tag = `W/"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
  return { type, tag, body, compressed: /^text|json|xml/.test(type) ? {} : null };
}

function readPage(folder: string): Map<string, PageFile> {
  const files = new Map<string, PageFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(folder, name)).isFile()) continue;
    files.set(`/${name.replaceAll(sep, "/")}`, pageFile(name, readFileSync(join(folder, name))));
  }
  return files;
}

const INDEX = "/index.html";

export function servePage(folder: string, site: Site): Handler<{ Bindings: HttpBindings }> {
  const files = readPage(folder);
  // Only the latest is kept: a server has one usual name, and callers can make up any number of others.
  let latest: { address: string; file: PageFile } | undefined;

  function indexFor(request: IncomingMessage): PageFile | undefined {
    const built = files.get(INDEX);
    const address = pictureAddress(request, site);
    if (!built || !address) return built;
    if (latest?.address !== address) {
      latest = { address, file: pageFile(INDEX, Buffer.from(withPictureAt(built.body.toString(), address))) };
    }
    return latest.file;
  }

  return async (context) => {
    const { path } = context.req;
    const file = path === "/" || path === INDEX ? indexFor(context.env.incoming) : files.get(path);
    if (!file) return context.notFound();

    // The name of a file in assets/ changes with its content.
    context.header("Cache-Control", path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
    context.header("ETag", file.tag);
    context.header("Vary", "Accept-Encoding");
    if (context.req.header("If-None-Match")?.includes(file.tag)) return context.body(null, 304);

    const encoding = accepts(context, {
      header: "Accept-Encoding",
      supports: Object.keys(COMPRESSORS),
      default: "",
      // Browsers list gzip first, but brotli is smaller.
      match: (offers, { supports }) =>
        supports.find((name) => offers.some(({ type, q }) => type === name && q > 0)) ?? "",
    }) as Encoding | "";
    let { body } = file;
    if (encoding && file.compressed) {
      file.compressed[encoding] ??= COMPRESSORS[encoding](body);
      body = await file.compressed[encoding];
      context.header("Content-Encoding", encoding);
    }
    context.header("Content-Type", file.type);
    return context.body(body as Uint8Array<ArrayBuffer>);
  };
}

// Chat apps take only an absolute address for a link's picture, and the built page cannot know its own.

export interface Site {
  /** How many proxies stand in front of the server. */
  proxies?: number;
  publicUrl?: string | undefined;
}

const PICTURE = "preview.png";

/** A header is the caller's own text, so nothing passes but a plain name or address, with any port. */
const HOST = /^(?:[\w.-]{1,253}|\[[\da-f:.]{2,45}\])(?::\d{1,5})?$/i;

/** Where this caller finds the picture, or null if it called by no usable name. */
function pictureAddress(request: IncomingMessage, { proxies = 0, publicUrl }: Site): string | null {
  if (publicUrl) return new URL(`${publicUrl}/${PICTURE}`).href;
  const host = calledHost(request, proxies);
  const secure = proxies > 0 && /^https\b/i.test(String(request.headers["x-forwarded-proto"]));
  const address = `${secure ? "https" : "http"}://${host}/${PICTURE}`;
  return request.headers.host && HOST.test(host) && URL.canParse(address) ? new URL(address).href : null;
}

function withPictureAt(html: string, address: string): string {
  const escaped = address.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return html.replaceAll(`"./${PICTURE}"`, () => `"${escaped}"`);
}
