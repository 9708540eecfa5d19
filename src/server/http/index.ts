// The network side of a node: the page, the sockets and the other nodes.
export { lanUrls, localUrl } from "./addresses.ts";
export { createHttpServer, listen } from "./app.ts";
export type { NodeServices } from "./handler.ts";
export { Limits } from "./limits.ts";
export { createSocketServer, exchangeNotices, type Listener } from "./sockets.ts";
export { syncRoute } from "./sync.ts";
