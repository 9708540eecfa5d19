// What a notification holds. The service worker imports this file, so it must not import the schemas.

export const tableAddress = (code: string): string => `#/t/${code}`;
export const clubAddress = (code: string): string => `#/c/${code}`;
export const isTableAddress = (address: string): boolean => address.startsWith(tableAddress(""));

/** What the service worker is sent. */
export interface PushMessage {
  title: string;
  body: string;
  language: string;
  /** What it opens, such as `#/t/CODE`. It replaces an earlier notification with the same address. */
  address: string;
  /** When the turn or the night began, in milliseconds since 1970. */
  at: number;
  /** How many things wait for the player: turns in slow games, and the night that this is about. */
  badge: number;
  /** The addresses of all the slow tables that wait for the player, unless there are too many to list. */
  turns?: string[];
}
