// The version of the protocol, which each side states in the handshake.
import { type OnlineError, refusal } from "./errors.ts";

/**
 * Raise it whenever a client of the version before would misread a message or send one that is now refused, and
 * whenever a client needs something that a server of the version before does not send.
 * Clients of version 1 state no version, and are served by server/http/unversioned.ts.
 */
export const PROTOCOL_VERSION = 2;

export type VersionMismatch = "client-too-old" | "server-too-old";

export const isVersionMismatch = (code: unknown): code is VersionMismatch =>
  code === "client-too-old" || code === "server-too-old";

/** The refusal that a client of this version gets, or null if the server can serve it. */
export function versionRefusal(clientVersion: unknown): OnlineError | null {
  if (clientVersion === PROTOCOL_VERSION) return null;
  if (typeof clientVersion !== "number") return refusal("bad-message");
  return refusal(clientVersion < PROTOCOL_VERSION ? "client-too-old" : "server-too-old");
}
