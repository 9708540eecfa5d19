import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";

/** An empty folder, by its real path, that lasts until the end of the run. */
export const tempFolder = () => mkdtempSync(join(inject("tempRoot"), "test-"));
