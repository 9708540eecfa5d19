import { afterEach, expect, test, vi } from "vitest";
import { timeZone, today } from "./today.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test.each([
  ["America/Los_Angeles", "2027-01-06T02:00Z", "2027-01-05"],
  ["Pacific/Auckland", "2027-01-04T11:00Z", "2027-01-05"],
  ["Pacific/Kiritimati", "2026-12-31T09:59Z", "2026-12-31"],
  ["Pacific/Kiritimati", "2026-12-31T10:00Z", "2027-01-01"],
  // The last and first minutes round a day of 23 hours, and round one of 25.
  ["America/Los_Angeles", "2027-03-14T07:59Z", "2027-03-13"],
  ["America/Los_Angeles", "2027-03-15T07:00Z", "2027-03-15"],
  ["Pacific/Auckland", "2027-04-03T11:00Z", "2027-04-04"],
  ["Pacific/Auckland", "2027-04-04T11:59Z", "2027-04-04"],
])("in %s, %s falls on %s", (zone, moment, day) => {
  vi.stubEnv("TZ", zone);
  vi.setSystemTime(moment);
  expect([today(), timeZone()]).toEqual([day, zone]);
});
