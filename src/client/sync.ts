// The request by which a device reaches its player's copy on the server.
import { OnlineError, refusal } from "../protocol/errors.ts";
import { SYNC_PATH, SYNC_VERSION, type SyncReply, type SyncRequest } from "../sync/messages.ts";

/** Enough for the largest request on a slow connection. */
const ANSWER_LIMIT = 60_000;

/** `address` ends in a slash. */
export async function sendSync(address: string, request: Omit<SyncRequest, "version">): Promise<SyncReply> {
  const sending = fetch(address + SYNC_PATH, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ version: SYNC_VERSION, ...request }),
    signal: AbortSignal.timeout(ANSWER_LIMIT),
  });
  const answer = await sending
    .then((response) => response.json() as Promise<SyncReply | { error: OnlineError }>)
    .catch(() => null);
  if (answer && "error" in answer) throw new OnlineError(answer.error.code, answer.error.message);
  if (!answer?.status) throw refusal("unreachable");
  return answer;
}
