// The first request on a connection, which brings it to a table or a club.
import { type OnlineError, refusal } from "../protocol/errors.ts";
import type { Reply } from "../protocol/replies.ts";
import type { RequestOf, RequestType } from "../protocol/requests.ts";
import type { Update } from "../protocol/updates.ts";
import { Connection, OUTAGE_LIMIT } from "./connection.ts";
import type { Dial } from "./transport.ts";

/** `settle` takes the connection over, with the updates that have come so far. If anything fails, it is closed. */
export async function arrive<Type extends RequestType, Place>(
  dial: Dial,
  request: RequestOf<Type>,
  settle: (connection: Connection, reply: Reply<Type>, updates: Update[]) => Place | Promise<Place>,
): Promise<Place> {
  const connection = new Connection(dial);
  try {
    await connection.open();
    return await settle(connection, ...(await askUntilAnswered(connection, request)));
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** If the answer is lost, a seat may have been given. Asking again with the same token is the only way to it. */
function askUntilAnswered<Type extends RequestType>(
  connection: Connection,
  request: RequestOf<Type>,
): Promise<[Reply<Type>, Update[]]> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<[Reply<Type>, Update[]]>((resolve, reject) => {
    timer = setTimeout(() => reject(refusal("offline")), OUTAGE_LIMIT);
    const ask = (): void => {
      // More updates can follow the welcome before the caller is resumed.
      const updates: Update[] = [];
      connection.listen({ update: (update) => updates.push(update), down: () => {}, up: ask });
      connection.ask(request).then(
        (reply) => resolve([reply, updates]),
        (error: OnlineError) => error.code === "offline" || reject(error),
      );
    };
    ask();
  }).finally(() => clearTimeout(timer));
}
