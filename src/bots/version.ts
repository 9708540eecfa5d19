// Written by `npm run build`. It changes with the weights and the search.
export const BOTS_VERSION: string = "b609287c";
