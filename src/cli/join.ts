import { parseInvitation } from "../client/index.ts";
import { checkName } from "../protocol/names.ts";
import { DetonatorError, quoted } from "../rules/errors.ts";
import { OnlineGames } from "./files/online-games.ts";
import { sitAt } from "./game/loop.ts";
import { OnlineVenue } from "./game/online-venue.ts";
import { type Seated, takeSeat } from "./game/take-seat.ts";
import { chooseTerminal, type Terminal } from "./screen/terminal.ts";

export interface JoinOptions {
  name?: string;
  plain?: boolean;
}

export async function join(typedLink: string, options: JoinOptions): Promise<void> {
  const { url, code, token } = parseInvitation(typedLink) ?? {};
  if (!url || !code) {
    const example = "http://127.0.0.1:7777/#/t/K7M2QX";
    throw new DetonatorError("usage", `${quoted(typedLink)} is not a whole invitation link, such as ${example}`);
  }
  const name = options.name === undefined ? undefined : readName(options.name);
  const openTerminal = await chooseTerminal(options.plain);
  const games = new OnlineGames();
  let seated: Seated | undefined;
  let terminal: Terminal | undefined;
  try {
    let venue: OnlineVenue;
    do {
      seated?.table.close();
      seated = await takeSeat({ url, code }, name, token ?? null, games);
      games.follow(seated.table);
      venue = new OnlineVenue(seated.table);
      terminal ??= openTerminal();
      await sitAt(venue, terminal);
    } while (venue.wantsSeat);
  } finally {
    terminal?.close();
    if (seated?.table.state.connection === "connected") await games.settled();
    seated?.table.close();
    games.farewell();
  }
  const { table, wayBack } = seated;
  if (table.token && table.state.closedBecause !== "left") console.error(`Your seat is kept. To come back: ${wayBack}`);
}

function readName(typed: string): string {
  try {
    return checkName(typed);
  } catch (error) {
    throw new DetonatorError("usage", (error as Error).message);
  }
}
