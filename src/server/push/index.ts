// Web Push, as the sockets and the upkeep see it.
export { Push, type PushTestOptions } from "./push.ts";
