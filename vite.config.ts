import { fileURLToPath } from "node:url";
import { defineConfig, normalizePath, type Plugin, type Rolldown } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { customMedia } from "./scripts/custom-media.ts";
import { PUSH_WORKER, pushWorker } from "./scripts/push-worker.ts";

/** V8 then compiles all of the first script as it arrives, off the main thread, and not during the first taps. */
const compileEagerly: Plugin = {
  name: "compile-eagerly",
  generateBundle: {
    // The comment must come first, and Vite puts a line of its own above any banner.
    order: "post",
    handler(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
};

/** Picks files of `src` by their paths. */
const sources =
  (...paths: string[]) =>
  (id: string): boolean =>
    paths.some((path) => normalizePath(id).endsWith(`/src/${path}`));

/**
 * Over HTTP/1.1 a browser fetches six files in each round trip, so what loads together is one file. Each group takes
 * along whatever its files import, unless an earlier group has it.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  // The first screen and a local game.
  { name: "game", tags: ["$initial"] },
  // Screens that need no server use these two groups, and should not load the online ones for them.
  {
    name: "common",
    test: sources(
      "text/en/shared/errors.ts",
      "protocol/loopback.ts",
      "protocol/errors.ts",
      "web/player/guest.ts",
      "web/player/muted.ts",
      "web/platform/waking.ts",
    ),
  },
  {
    name: "controls",
    test: sources(
      "web/ui/chairs.tsx",
      "web/ui/action-bar.tsx",
      "web/ui/house-rules.tsx",
      "web/share/share-field.tsx",
      "web/archive/online-games.ts",
    ),
  },
  // An invitation up to its form, and then what follows the press.
  { name: "online", test: sources("web/online/table-route.tsx", "web/club/club-route.tsx") },
  { name: "online-table", test: sources("web/online/connected-table.tsx") },
];

export default defineConfig({
  root: "src/web",
  // Relative addresses let the page work from any host, under a sub-path too.
  base: "./",
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The oldest browsers that work. index.html names them to older ones, which old-browser.ts tells apart.
    target: ["safari16", "ios16", "chrome110", "firefox121"],
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  // The library has every table size's weights at hand. The page fetches each when it is first needed.
  resolve: {
    alias: [
      { find: /^.*\/bundled\.ts$/, replacement: fileURLToPath(new URL("src/web/worker/models.ts", import.meta.url)) },
    ],
  },
  worker: { format: "es", rolldownOptions: { output: { chunkFileNames: "assets/weights-[name]-[hash].js" } } },
  // For online play while developing, run `npm start` beside `npm run dev`.
  server: { proxy: { "^/(socket\\.io|open-club|player/(key|sync)$)": { target: "http://127.0.0.1:7777", ws: true } } },
  plugins: [
    compileEagerly,
    customMedia(new URL("src/web/ui/tokens.css", import.meta.url)),
    pushWorker(new URL("src/web/push/service-worker/main.ts", import.meta.url)),
    VitePWA({
      injectRegister: false,
      // A new release waits until it is asked for or every tab has closed, so it never interrupts a game.
      registerType: "prompt",
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        importScripts: [PUSH_WORKER],
        // With every size's weights: any table must work offline, and a deploy removes those of this release.
        globPatterns: ["**/*.{html,js,css,svg,woff2}"],
        navigateFallback: null,
        // The page reads no query, and chat apps add their own to a link.
        ignoreURLParametersMatching: [/.*/],
      },
      includeManifestIcons: false,
      manifest: {
        name: "Detonator",
        short_name: "Detonator",
        description: "Beat the top card. Blow the pile at a rival with a seven.",
        theme_color: "#1b1f3b",
        background_color: "#1b1f3b",
        icons: [192, 512].map((size) => ({
          src: `icon-${size}.png`,
          sizes: `${size}x${size}`,
          type: "image/png",
          purpose: "any maskable",
        })),
      },
    }),
  ],
});
