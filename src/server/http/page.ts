// The built page, served from memory: it is small, and no request then ever names a file on disk.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import type { Handler } from "hono";
import { accepts } from "hono/accepts";
import { getMimeType } from "hono/utils/mime";

const COMPRESSORS = { br: promisify(brotliCompress), gzip: promisify(gzip) };
type Encoding = keyof typeof COMPRESSORS;

interface PageFile {
  type: string;
  tag: string;
  body: Buffer;
  /** Filled on first use, so that starting costs nothing. Null for pictures, which are compressed already. */
  compressed: Partial<Record<Encoding, Promise<Buffer>>> | null;
}

function readPage(folder: string): Map<string, PageFile> {
  const files = new Map<string, PageFile>();
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!statSync(join(folder, name)).isFile()) continue;
    const body = readFileSync(join(folder, name));
    const type = getMimeType(name) ?? "application/octet-stream";
    const tag = `W/"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
    const compressed = /^text|json|xml/.test(type) ? {} : null;
    files.set(`/${name.replaceAll(sep, "/")}`, { type, tag, body, compressed });
  }
  return files;
}

export function servePage(folder: string): Handler {
  const files = readPage(folder);
  return async (context) => {
    const { path } = context.req;
    const file = files.get(path === "/" ? "/index.html" : path);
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
