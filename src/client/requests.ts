// Sending requests to a server: once, until they are answered, or again after a failure.
import { OnlineError, type OnlineErrorCode, refusal } from "../protocol/errors.ts";
import type { Reply } from "../protocol/replies.ts";
import type { RequestOf, RequestType } from "../protocol/requests.ts";
import type { Update } from "../protocol/updates.ts";
import { type Ask, Connection, OUTAGE_LIMIT } from "./connection.ts";
import { serverAddress } from "./links.ts";
import { type Dial, dialler, keepOrClose } from "./transport.ts";

export const RETRY_AFTER = 1000;
const RATE_LIMITED_TRIES = 30;
const TEMPORARY: OnlineErrorCode[] = ["unreachable", "offline", "unavailable", "rate-limited", "server-error"];

export const hasCode = (error: unknown, ...codes: OnlineErrorCode[]): boolean =>
  error instanceof OnlineError && codes.includes(error.code);

/** Gives a job one connection for its requests. It connects at the first request, if there is one. */
export async function withConnection<Result>(url: string, job: (ask: Ask) => Promise<Result>): Promise<Result> {
  const address = serverAddress(url);
  const connection = new Connection(dialler(address));
  let opened: Promise<void> | undefined;
  try {
    return await job(async (request) => {
      opened ??= connection.open();
      await opened;
      return connection.ask(request);
    });
  } finally {
    connection.release((transport) => keepOrClose(address, transport));
  }
}

export const sendOnce = <Type extends RequestType>(url: string, request: RequestOf<Type>): Promise<Reply<Type>> =>
  withConnection(url, (ask) => ask(request));

/** For a request whose reply is the only way to what it made, such as a new player. */
export function sendUntilAnswered<Type extends RequestType>(
  url: string,
  request: RequestOf<Type>,
): Promise<Reply<Type>> {
  const address = serverAddress(url);
  return connectAndSend(dialler(address), request, (connection, reply) => {
    connection.release((transport) => keepOrClose(address, transport));
    return reply;
  });
}

/**
 * Opens a connection and sends its first request, again after each reconnection until it is answered. `takeOver` is
 * then given the connection and the updates that have come so far. If anything fails, the connection is closed.
 */
export async function connectAndSend<Type extends RequestType, Result>(
  dial: Dial,
  request: RequestOf<Type>,
  takeOver: (connection: Connection, reply: Reply<Type>, updates: Update[]) => Result | Promise<Result>,
): Promise<Result> {
  const connection = new Connection(dial);
  try {
    await connection.open();
    return await takeOver(connection, ...(await resendUntilAnswered(connection, request)));
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** If the reply is lost, a seat may have been given. Sending the same token again is the only way to that seat. */
function resendUntilAnswered<Type extends RequestType>(
  connection: Connection,
  request: RequestOf<Type>,
): Promise<[Reply<Type>, Update[]]> {
  let timer: ReturnType<typeof setTimeout>;
  return new Promise<[Reply<Type>, Update[]]>((resolve, reject) => {
    timer = setTimeout(() => reject(refusal("offline")), OUTAGE_LIMIT);
    const send = (): void => {
      // More updates can follow the reply before the caller is resumed.
      const updates: Update[] = [];
      connection.listen({
        update: (update) => updates.push(update),
        down: () => {},
        up: send,
        incompatible: (mismatch) => reject(refusal(mismatch)),
      });
      connection.ask(request).then(
        (reply) => resolve([reply, updates]),
        (error: unknown) => hasCode(error, "offline") || reject(error),
      );
    };
    send();
  }).finally(() => clearTimeout(timer));
}

export interface RetryOptions {
  /** Once it is aborted, no further try is made, and the promise rejects. */
  signal?: AbortSignal;
  /** Whether to try again after this failure. By default it does for as long as the failure is a temporary one. */
  shouldRetry?(error: unknown, tries: number): boolean;
  /** Is told of each failure that will be tried again. */
  onRetry?(error: unknown): void;
}

/** Runs a job until it succeeds, with a pause after each failure. */
export async function retry<Result>(job: () => Promise<Result>, options: RetryOptions = {}): Promise<Result> {
  const { signal, onRetry, shouldRetry = (error) => hasCode(error, ...TEMPORARY) } = options;
  for (let tries = 1; ; tries++) {
    try {
      return await job();
    } catch (error) {
      if (signal?.aborted || !shouldRetry(error, tries)) throw error;
      onRetry?.(error);
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
      if (signal?.aborted) throw error;
    }
  }
}

/** For a step of a long read, such as a whole history, which takes more requests than the server allows at once. */
export const retryIfRateLimited = <Result>(job: () => Promise<Result>): Promise<Result> =>
  retry(job, { shouldRetry: (error, tries) => hasCode(error, "rate-limited") && tries < RATE_LIMITED_TRIES });
