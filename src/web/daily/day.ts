import { useEffect, useState } from "preact/hooks";
import { today } from "../../table/today.ts";
import { language } from "../platform/language.ts";

/** Today, which turns over at midnight while the screen is open. */
export function useToday(): string {
  const [day, setDay] = useState(today);
  useEffect(() => {
    // One timer set for midnight would be late by as long as the device had slept.
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

export const formatDay = (day: string, style: Intl.DateTimeFormatOptions = { dateStyle: "long" }): string =>
  new Date(day).toLocaleDateString(language.value, { ...style, timeZone: "UTC" });
