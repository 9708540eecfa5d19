// Clients of protocol version 1, which state no version and cannot update themselves. They can still play at tables.
// They cannot read a club, so each is told to update in the one way that it will show.
import type { Socket } from "socket.io";
import { clubRequests } from "../../protocol/club-requests.ts";
import { oldPage as en } from "../../text/en/notifications.ts";
import { refusals as english } from "../../text/en/refusals.ts";
import { oldPage as ru } from "../../text/ru/notifications.ts";
import type { ConnectionLimits } from "./limits.ts";

const REFUSED = new Set<unknown>([
  ...clubRequests.map(({ entries }) => entries.type.literal).filter((type) => type !== "club-name"),
  "ask-for-seat",
  "give-seat",
]);

/** Answers the requests that such a client can no longer make, and passes the others on to its session. */
export function serveUnversioned(socket: Socket, limits: ConnectionLimits | null): void {
  const { "user-agent": agent = "", "accept-language": languages = "" } = socket.request.headers;
  const isPage = agent.startsWith("Mozilla/");
  socket.use(([event, request, answer], next) => {
    if (event !== "request" || !REFUSED.has(request?.type) || typeof answer !== "function") return next();
    // The session refuses whatever is over the connection's limit.
    if (limits?.messages.trySpend() === false) return next();
    const isEntrance = request.type === "enter-club" || request.type === "found-club";
    if (isEntrance && isPage) answer(placeholderClub(request.code, /^ru\b/i.test(languages) ? ru : en));
    else answer({ error: TOO_OLD, ...(isEntrance && { updates: NOTICE_FOR_PROGRAM }) });
  });
}

const TOO_OLD = { code: "client-too-old", message: english["client-too-old"] };

/** A program that is reconnecting ignores refusals, but it shows a notice. */
const NOTICE_FOR_PROGRAM = [
  { version: 0, whole: true },
  { version: 0, notice: TOO_OLD.message },
];

/**
 * The old page shows no refusal whose code it does not know. It does show a notice once it is in a club, so it is let
 * into an empty one, in the format of version 1.
 */
function placeholderClub(askedCode: unknown, words: typeof en): object {
  const state = {
    length: 0,
    changedAt: 0,
    id: "",
    name: words.title,
    code: typeof askedCode === "string" ? askedCode : "OPEN",
    open: false,
    members: [],
    night: null,
    league: null,
    season: { number: 1, beganAt: 0, games: [1, 0], standings: [] },
    gameCount: 0,
    recentGames: [],
    quickTables: [],
  };
  const club = { state, present: { here: [], waiting: 0, tables: [] }, now: Date.now() };
  return {
    clubWelcome: { me: "", address: null },
    updates: [
      { version: 0, whole: true, club },
      { version: 0, notice: words.notice },
    ],
  };
}
