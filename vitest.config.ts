import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, sep } from "node:path";
import { defineConfig } from "vitest/config";

/** The test files that need nothing but Node, on any system. */
const portable = ["src", "test", "train"]
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, String(name))))
  .map((path) => path.replaceAll(sep, "/"))
  .filter((path) => path.endsWith(".test.ts") && !/^test\/(cluster|engines|package)\/|\.posix\./.test(path));

const filesWith = (pattern: RegExp): string[] => portable.filter((path) => pattern.test(readFileSync(path, "utf8")));

/** The page's modules need Vite, and a test that replaces modules or globals must not share them with other files. */
const isolated = [
  ...portable.filter((path) => path.startsWith("src/web/")),
  ...filesWith(/\bvi\.(mock|doMock|resetModules|stubGlobal)\(|\/src\/web\//),
];

// Files share a process, so each module is loaded and optimised once. Node imports them itself, because Vite's module
// runner puts a getter in front of every imported name, which slows the rules and the bots' search by half.
const shared = {
  isolate: false,
  execArgv: ["--import", "tsx"],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

export default defineConfig({
  test: {
    // The default leaves two cores with one worker, and tests often wait for another process.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // The command speaks the language of its environment.
    env: { LC_ALL: "C" },
    globalSetup: "test/temp-root.js",
    tags: [{ name: "long", description: "Runs at its full size in `npm run test:long`.", timeout: 240_000 }],
    projects: [
      {
        extends: true,
        test: { name: "node", ...shared, include: portable, exclude: isolated, env: { TEST_SIZE: "quick" } },
      },
      { extends: true, test: { name: "isolated", include: isolated, env: { TEST_SIZE: "quick" } } },
      {
        extends: true,
        test: {
          name: "long",
          ...shared,
          include: filesWith(/\/sizes\.ts"/),
          // Each needs a core to itself: 200 players must all connect within the client's time limit.
          maxWorkers: availableParallelism(),
          sequence: { groupOrder: 1 },
        },
      },
      // What Windows lacks: signals, a POSIX shell and its tools, pseudo-terminals, file modes and devices.
      { extends: true, test: { name: "posix", ...shared, include: ["{src,test}/**/*.posix.test.ts"] } },
      { extends: true, test: { name: "cluster", include: ["test/cluster/**/*.test.ts"], fileParallelism: false } },
      { extends: true, test: { name: "engines", include: ["test/engines/**/*.test.ts"], fileParallelism: false } },
      { extends: true, test: { name: "package", include: ["test/package/**/*.test.ts"] } },
    ],
  },
});
