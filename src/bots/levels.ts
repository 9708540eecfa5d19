// It imports nothing, so that listing the levels loads no rules.
export const LEVELS = Object.freeze(["easy", "medium", "hard", "expert"] as const);
export type Level = (typeof LEVELS)[number];

export const isLevel = (value: unknown): value is Level => LEVELS.includes(value as Level);
