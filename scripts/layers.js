// Checks that imports run one way. A folder's layers.json lists its files and folders in rows, each of which may
// import only from the rows before it. The folders in `behindIndex` are entered only through their index.ts.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";

const files = readdirSync("src", { recursive: true }).map((path) => `src/${path.replaceAll(sep, "/")}`);
const sources = files.filter((path) => /\.tsx?$/.test(path) && !/\.(test|d)\.ts$/.test(path));
const IMPORT = /(?:\bfrom |\bimport |\bimport\()"(\.[^"?]*)/g;

const faults = [];
for (const path of files.filter((each) => each.endsWith("/layers.json"))) {
  const folder = posix.dirname(path);
  const { rows, behindIndex = [] } = JSON.parse(readFileSync(path, "utf8"));
  const partOf = (file) => posix.relative(folder, file).split("/")[0];
  const rowOf = (part) => rows.findIndex((row) => row.includes(part));

  for (const part of rows.flat())
    if (!existsSync(`${folder}/${part}`)) faults.push(`${path} lists ${part}, which is not there.`);
  for (const source of sources.filter((each) => each.startsWith(`${folder}/`))) {
    const from = partOf(source);
    if (rowOf(from) === -1) faults.push(`${path} does not list ${from}.`);
    for (const [, specifier] of readFileSync(source, "utf8").matchAll(IMPORT)) {
      const target = posix.join(posix.dirname(source), specifier);
      const to = partOf(target);
      if (to === from || rowOf(to) === -1) continue;
      if (rowOf(to) >= rowOf(from))
        faults.push(`${source} imports ${target}, but ${to} is not before ${from} in ${path}.`);
      else if (behindIndex.includes(to) && target !== `${folder}/${to}/index.ts`) {
        faults.push(`${source} imports ${target}, and should go through ${to}/index.ts.`);
      }
    }
  }
}

for (const fault of new Set(faults)) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
