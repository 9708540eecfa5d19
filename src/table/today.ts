// The player's own calendar, as their device has it. Both answers change when the device moves to another time zone.

/** Today's date, as YYYY-MM-DD. */
export function today(): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** The zone's name, such as "Pacific/Auckland". Daylight saving time does not change it. */
export const timeZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
