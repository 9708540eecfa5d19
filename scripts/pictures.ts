// Draws the app icons and the picture of a link into src/web/public. Run it with `npx tsx scripts/pictures.ts`.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { BOT_PORTRAITS } from "../src/web/ui/animals.ts";
import { drawPictures } from "../src/web/ui/art/art.ts";
import { bomb, disc, GOLD, INK, moved, outlined, PAPER, RED, shape, star, svg } from "../src/web/ui/art/drawing.ts";
import { launchOptions } from "../test/browser/chromium.ts";

const LIGHT_RED = "#de4d22";
const pictures = new Map(drawPictures());
const font = readFileSync("node_modules/@fontsource/oswald/files/oswald-latin-600-normal.woff2", "base64");

const words = (text: string, y: number, size: number, fill: string): string =>
  `<text y="${y}" font-size="${size}" fill="${fill}" text-anchor="middle" paint-order="stroke">${text}</text>`;

const picture = (name: string, x: number, y: number, size: number, style = ""): string =>
  `<image href="data:image/svg+xml,${encodeURIComponent(pictures.get(name) as string)}" x="${x - size / 2}" y="${y - size / 2}" width="${size}" height="${size}" style="${style}"/>`;

const portrait = (animal: string, x: number, y: number, size: number): string =>
  disc(x, y + 7, size / 2 + 13, INK) +
  outlined(INK, 4, disc(x, y, size / 2 + 11, PAPER), disc(x, y, size / 2 + 2, INK)) +
  picture(animal, x, y, size, "clip-path:circle(50%)");

const rays = (): string =>
  disc(0, 0, 900, RED) +
  Array.from({ length: 18 }, (_, ray) => moved(`rotate(${ray * 20})`, shape("M0 0L-79-900H79Z", LIGHT_RED))).join("");

const emblem = (): string =>
  outlined(INK, 1.2, star(14, 50, 36, GOLD, 6)) + star(14, 40, 31, PAPER, 3) + bomb() + words("7", 12.5, 31, PAPER);

/** A launcher may crop it to a circle of radius 40, which holds the whole bomb. */
const icon = svg("-50 -50 100 100", rays(), moved("scale(.9)", emblem()));

const title = (fill: string): string => outlined(INK, 11, words("DETONATOR", 0, 132, fill));

/** Some apps crop it to the square in its middle. */
const preview = svg(
  "-600 -315 1200 630",
  moved("translate(0 50)", rays()),
  picture("firework-gold", -470, -180, 190),
  picture("firework-gold", 470, -180, 190),
  moved("translate(6 -140)", title(INK)),
  moved("translate(0 -148)", title(PAPER)),
  moved("translate(0 50) scale(3.7)", emblem()),
  ...BOT_PORTRAITS.map((animal, seat) => portrait(animal, [-470, -285, 285, 470][seat], [105, 35, 35, 105][seat], 150)),
  shape("M-600 225H600V315H-600Z", INK),
  words("BEAT THE TOP CARD. BLOW THE PILE AT A RIVAL.", 277, 38, PAPER),
  outlined(INK, 34, shape("M-600-315H600V315H-600Z", "none")),
  outlined(PAPER, 24, shape("M-600-315H600V315H-600Z", "none")),
);

const browser = await chromium.launch(launchOptions());
for (const [file, drawing, width, height] of [
  ["icon-192.png", icon, 192, 192],
  ["icon-512.png", icon, 512, 512],
  ["preview.png", preview, 1200, 630],
] as const) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<style>
    @font-face { font-family: Oswald; src: url(data:font/woff2;base64,${font}) }
    body { margin: 0; font-family: Oswald }
    svg { display: block }
  </style>${drawing}`);
  await page.screenshot({ path: `src/web/public/${file}` });
}
await browser.close();
