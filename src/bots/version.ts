// Written by `npm run build`. It changes with the weights and the search.
export const BOTS_VERSION: string = "675429a8";
