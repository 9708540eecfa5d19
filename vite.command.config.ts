// The command, in one bundle: most of its start-up would otherwise go on loading modules one by one.
import { defineConfig } from "vite";

export default defineConfig({
  // Small packages that the terminal needs at once. Those of the server stay outside, for hosts to update.
  ssr: { noExternal: ["commander", "env-paths", "valibot", /^fast-string-/, /^@noble\//] },
  build: {
    ssr: true,
    target: "node20",
    outDir: "dist/cli",
    copyPublicDir: false,
    minify: true,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      // Each thread or process that the command starts is an entry of its own.
      input: {
        main: "src/cli/main.ts",
        "bot-worker": "src/server/bots/worker.ts",
        "arena-worker": "src/cli/arena/worker.ts",
        "arena-process": "src/cli/arena/child-process.ts",
      },
      // Names stay, so that a stack in the server's log can be read.
      output: { chunkFileNames: "[name].chunk.js", minify: { mangle: false } },
    },
  },
});
