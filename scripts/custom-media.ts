import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const DEFINITION = /^@custom-media (--[\w-]+) (.*);$/gm;

/** Lets every stylesheet use the `@custom-media` of one file, and scripts read them as `CUSTOM_MEDIA`. */
export function customMedia(file: URL): Plugin {
  const definitions = [...readFileSync(file, "utf8").matchAll(DEFINITION)];
  const queries = new Map(definitions.map(([, name, query]) => [name, query]));
  const expand = (query: string): string =>
    query.replace(/\((--[\w-]+)\)/g, (_, name) => expand(queries.get(name) as string));
  return {
    name: "custom-media",
    enforce: "pre",
    config: () => ({
      css: { transformer: "lightningcss", lightningcss: { drafts: { customMedia: true } } },
      define: { CUSTOM_MEDIA: Object.fromEntries([...queries].map(([name, query]) => [name, expand(query)])) },
    }),
    // Lightning CSS compiles each stylesheet by itself.
    transform: {
      filter: { id: /\.css$/ },
      handler: (css) => [css, ...definitions.map(([definition]) => definition)].join("\n"),
    },
  };
}
