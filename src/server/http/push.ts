// What a device may ask about its notifications.
import type { PushRequest } from "../../protocol/push-requests.ts";
import type { Reply } from "../../protocol/replies.ts";
import type { Players } from "../players/index.ts";
import type { Push } from "../push/index.ts";
import type { ConnectionLimits } from "./limits.ts";

/** What a write to the database costs of a connection's messages. */
const WRITE_COST = 10;

export async function answerPush(
  request: PushRequest,
  { players, push, limits }: { players: Players; push: Push; limits: ConnectionLimits | null },
): Promise<Reply> {
  if (request.type !== "push-status") limits?.messages.spend(WRITE_COST);
  return push.answer(request, await players[request.type === "subscribe" ? "admit" : "authenticate"](request.key));
}
