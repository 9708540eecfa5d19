import { pino } from "pino";
import { expect, test } from "vitest";
import { Health } from "./health.ts";

test.each([
  ["22P02", "server-error", false],
  ["SQLITE_CONSTRAINT_NOTNULL", "server-error", false],
  ["53100", "unavailable", true],
  [undefined, "unavailable", true],
])("a query that fails with %s is refused as %s, and is an outage: %s", async (code, refused, outage) => {
  const health = new Health(null, pino({ enabled: false }));
  await expect(health.guard(Promise.reject(Object.assign(new Error("No."), { code })))).rejects.toMatchObject({
    code: refused,
  });
  expect(health.isFailing).toBe(outage);
});
