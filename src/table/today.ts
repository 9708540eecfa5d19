/** Today as YYYY-MM-DD. It is UTC, so it is the same day for everyone. */
export const today = (): string => new Date().toISOString().slice(0, 10);
