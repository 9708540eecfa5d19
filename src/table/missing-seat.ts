/** How long a device keeps the token of a seat that the server does not know, as it may be on the wrong database. */
export const MISSING_SEAT_LIFE: number = 180 * 86_400_000;
