import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "node", include: ["{src,test}/**/*.test.ts"], exclude: ["test/{cluster,engines,package}/**"] },
      },
      { extends: true, test: { name: "cluster", include: ["test/cluster/**/*.test.ts"], fileParallelism: false } },
      { extends: true, test: { name: "engines", include: ["test/engines/**/*.test.ts"], fileParallelism: false } },
      { extends: true, test: { name: "package", include: ["test/package/**/*.test.ts"] } },
    ],
  },
});
