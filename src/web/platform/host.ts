// Plain requests to whatever serves the page, which may be a game server, a static host or something in their way.

const TIMEOUT_MS = 10_000;

/** The text at a path as it is served now. It rejects on an error status, and if no answer comes in time. */
export async function askHost(path: string): Promise<string> {
  const response = await fetch(path, { cache: "no-cache", signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.text();
}

/** Whether some text is this page, in any build. */
export const isOwnPage = (html: string): boolean => html.includes("<title>Detonator</title>");
