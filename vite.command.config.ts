// Bundles the command over what tsc emitted, since most of its start-up went on loading modules one by one.
import { defineConfig } from "vite";

// These stay as tsc emitted them. The server and the arena start threads from their own files, and there must be
// one DetonatorError for them and the bundle alike.
const UNBUNDLED = {
  "/src/cli/serve.ts": "./serve.js",
  "/src/cli/arena/command.ts": "./arena/command.js",
  "/src/rules/errors.ts": "../rules/errors.js",
};

const emitted = (id: string): string | undefined =>
  Object.entries(UNBUNDLED).find(([source]) => id.endsWith(source))?.[1];

export default defineConfig({
  ssr: { noExternal: ["commander", "env-paths", "valibot", /^fast-string-/, /^@noble\//] },
  build: {
    ssr: "src/cli/main.ts",
    target: "node20",
    outDir: "dist/cli",
    emptyOutDir: false,
    minify: true,
    license: { fileName: "licenses.md" },
    rolldownOptions: {
      external: (id, _importer, resolved) => resolved && emitted(id) !== undefined,
      makeAbsoluteExternalsRelative: false,
      output: { chunkFileNames: "[name].chunk.js", paths: (id) => emitted(id) ?? id },
    },
  },
});
