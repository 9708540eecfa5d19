// Written by `npx tsx scripts/bots-version.ts`. It changes when the bots that use the networks play differently.
export const BOTS_VERSION: string = "675429a8";
