import { get } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createHttpServer, listen } from "../../src/server/http/index.ts";
import { closing } from "./harness.ts";

async function site(options) {
  const server = closing(createHttpServer(async () => null, options));
  await listen(server, 0, "127.0.0.1");
  const url = `http://127.0.0.1:${server.address().port}`;
  async function page(headers = {}) {
    const response = await new Promise((resolve, reject) =>
      get(url, { headers, agent: false }, resolve).on("error", reject),
    );
    const html = await text(response);
    const tags = [...html.matchAll(/<meta (?:property|name)="([^"]+)" content="([^"]*)"/g)];
    return { html, etag: response.headers.etag, ...Object.fromEntries(tags.map(([, name, value]) => [name, value])) };
  }
  return { url, page };
}

test("a link has a title, a description and a picture of the size that it states", async () => {
  const { url, page } = await site();
  const tags = await page();
  for (const app of ["og", "twitter"]) {
    expect(tags[`${app}:title`]).toContain("Detonator");
    expect(tags[`${app}:description`]).toContain("seven");
    expect(tags[`${app}:image`]).toBe(`${url}/preview.png`);
  }
  const response = await fetch(tags["og:image"]);
  const png = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get("content-type")).toBe("image/png");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect([tags["og:image:width"], tags["og:image:height"]]).toEqual(["1200", "630"]);
});

test("each caller gets the name that it called, and never another's", async () => {
  const { page } = await site();
  const [first, second] = [await page({ Host: "Cards.example:8080" }), await page({ Host: "[::1]:7777" })];
  expect(first["og:image"]).toBe("http://cards.example:8080/preview.png");
  expect(second["og:image"]).toBe("http://[::1]:7777/preview.png");
  expect(first.etag).not.toBe(second.etag);
});

const FORWARDED = { Host: "inner.example", "X-Forwarded-Host": "cards.example", "X-Forwarded-Proto": "https" };

test.each([
  [{}, "http://inner.example/preview.png"],
  [{ proxies: 1 }, "https://cards.example/preview.png"],
  [{ proxies: 1, publicUrl: "https://club.example/a&b/$&" }, "https://club.example/a&#38;b/$&#38;/preview.png"],
])("behind a proxy, with %j, the picture is at %s", async (options, address) => {
  const { page } = await site(options);
  expect((await page(FORWARDED))["og:image"]).toBe(address);
});

test("a header that is no host's name stays out of the page", async () => {
  const { page } = await site({ proxies: 1 });
  for (const host of ['odd"><b>', "odd.example/path", "name@odd.example", "odd.example:99999", "odd".repeat(100)]) {
    const tags = await page({ "X-Forwarded-Host": host });
    expect(tags["og:image"]).toBe("./preview.png");
    expect(tags.html).not.toContain("odd");
  }
});

test("the offline cache holds the art and the fonts, and not the link's picture", async () => {
  const { url } = await site();
  const worker = await (await fetch(`${url}/sw.js`)).text();
  expect(worker).toMatch(/assets\/art-[\w-]+\.js/);
  expect(worker.match(/oswald-[\w-]+\.woff2/g)).toHaveLength(2);
  expect(worker).not.toContain("preview.png");
});
