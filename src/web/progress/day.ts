import { useEffect, useState } from "preact/hooks";
import { today } from "../../table/today.ts";
import { language } from "../platform/language.ts";

/** Today, which follows midnight and a change of time zone while the screen is open. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    // One timer set for midnight would be late by as long as the device had slept.
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

/** A date such as "2027-01-31" is parsed as midnight UTC, so it must be written out in UTC too. */
export const formatDay = (day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  new Date(day).toLocaleDateString(language.value, { ...style, timeZone: "UTC" });
