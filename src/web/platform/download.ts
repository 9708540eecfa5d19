export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Today as YYYY-MM-DD. It is UTC, so it is the same day for everyone. */
export const today = (): string => new Date().toISOString().slice(0, 10);
