import type { Reply } from "../protocol/replies.ts";
import type { RequestOf, RequestType } from "../protocol/requests.ts";
import { arrive } from "./arrive.ts";
import { type Ask, Connection } from "./connection.ts";
import { serverAddress } from "./links.ts";
import { dialler } from "./transport.ts";

/** Connects at the first question, if there is one. */
export async function asking<Result>(url: string, job: (ask: Ask) => Promise<Result>): Promise<Result> {
  const connection = new Connection(dialler(serverAddress(url)));
  let opened: Promise<void> | undefined;
  try {
    return await job(async (request) => {
      opened ??= connection.open();
      await opened;
      return connection.ask(request);
    });
  } finally {
    connection.close();
  }
}

/** Resends a request until it is answered, for one whose answer is the only way to what it made. */
export const askSurely = <Type extends RequestType>(url: string, request: RequestOf<Type>): Promise<Reply<Type>> =>
  arrive(dialler(serverAddress(url)), request, (connection, reply) => {
    connection.close();
    return reply;
  });

export const askOnce = <Type extends RequestType>(url: string, request: RequestOf<Type>): Promise<Reply<Type>> =>
  asking(url, (ask) => ask(request));
