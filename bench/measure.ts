export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Milliseconds of processor time so far, over all threads, so that garbage collection counts and waiting does not. */
function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Units of work a second. `batch` does some, says how much, and is called until `ms` are used up. */
function rateOf(batch: () => number, ms: number): number {
  const start = processorTime();
  let units = 0;
  while (processorTime() - start < ms) units += batch();
  return (units * 1000) / (processorTime() - start);
}

/** The median rate of each job. They take turns, after a round of warming up, so that all meet the same machine. */
export function ratesOf(batches: readonly (() => number)[], rounds: number, ms: number): number[] {
  const samples = Array.from({ length: rounds + 1 }, () => batches.map((batch) => rateOf(batch, ms))).slice(1);
  return batches.map((_, job) => median(samples.map((round) => round[job])));
}

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints rows as a Markdown table whose first row is the heading. */
export function printTable(rows: readonly (readonly string[])[]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows.toSpliced(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  )) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`);
  }
}
