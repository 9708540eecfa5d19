import type { Browser } from "@playwright/test";

/** What a group of features is given. Each runs once at the usual size, and once at ten times that. */
export interface Trial {
  scale: number;
  folder: string;
  browser: Browser;
  /** Notes how long a job takes, and gives its result. */
  time<Result>(name: string, job: () => Promise<Result>): Promise<Result>;
}
