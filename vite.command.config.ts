// The command, in one bundle: most of its start-up would otherwise go on loading modules one by one.
// It is CommonJS, which Node loads in less time than the same chunks as ES modules.
import { defineConfig, type Plugin } from "vite";
import manifest from "./package.json" with { type: "json" };

/** The library needs these installed, but the command starts sooner with its own copies. */
const NEEDED_AT_START = ["valibot", "@noble/hashes"];

const markAsCommonJs: Plugin = {
  name: "mark-as-commonjs",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

export default defineConfig({
  plugins: [markAsCommonJs],
  // A package in `devDependencies` is not installed, so it is bundled, with its licence. That is how openskill is kept
  // from installing some 160 packages, a few of which refuse Android. The server's others stay outside, for hosts to update.
  ssr: {
    noExternal: true,
    external: Object.keys({ ...manifest.dependencies, ...manifest.optionalDependencies }).filter(
      (name) => !NEEDED_AT_START.includes(name),
    ),
  },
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
        "module-host": "src/cli/bots/module-host.ts",
        "arena-worker": "src/cli/arena/worker.ts",
        "arena-process": "src/cli/arena/child-process.ts",
      },
      output: {
        format: "cjs",
        strict: true,
        entryFileNames: "[name].js",
        chunkFileNames: "[name].chunk.js",
        // Functions keep their names, so that a stack in the server's log can be read.
        minify: { mangle: { keepNames: true } },
      },
    },
  },
});
