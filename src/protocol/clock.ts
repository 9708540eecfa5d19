// The bounds of a turn clock. They stand apart from the schemas, which `detonator --help` must not wait for.

export const MIN_CLOCK_SECONDS = 5;
export const MAX_CLOCK_SECONDS = 600;
