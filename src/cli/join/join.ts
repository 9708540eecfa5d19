import { parseInvitation } from "../../client/index.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { runInputLoop } from "../game/loop.ts";
import { t } from "../language/languages.ts";
import { chooseScreen, type Screen } from "../screen/screen.ts";
import { OnlineController } from "./online-controller.ts";
import { OnlineGames } from "./online-games.ts";
import { chooseServer, rememberServer } from "./storage.ts";
import { readName, type Seated, takeSeat } from "./take-seat.ts";

export interface JoinOptions {
  /** For a bare code. */
  server?: string;
  name?: string;
  plain?: boolean;
  bot?: string;
  timeout?: number;
}

export async function join(typedLink: string, options: JoinOptions): Promise<void> {
  const { url: linked, code, token } = parseInvitation(typedLink) ?? {};
  if (!code) {
    const example = "http://127.0.0.1:7777/#/t/K7M2QX";
    throw new DetonatorError("usage", t.join.notInvitation(typedLink, example));
  }
  const url = linked ?? chooseServer(options.server);
  const name = options.name === undefined ? undefined : readName(options.name);
  const { bot, timeout } = options;
  if (bot !== undefined) {
    return (await import("./join-as-bot.ts")).joinAsBot({ url, code }, token ?? null, { bot, name, timeout });
  }
  const openScreen = await chooseScreen(options.plain);
  const games = new OnlineGames();
  let seated: Seated | undefined;
  let screen: Screen | undefined;
  try {
    let controller: OnlineController;
    do {
      seated?.table.close();
      seated = await takeSeat({ url, code }, name, token ?? null, games);
      rememberServer(url);
      games.follow(seated.table);
      controller = new OnlineController(seated.table);
      screen ??= openScreen();
      await runInputLoop(controller, screen);
    } while (controller.wantsSeat);
  } finally {
    screen?.close();
    if (seated?.table.state.connection === "connected") await games.settled();
    seated?.table.close();
    games.farewell();
  }
  const { table, wayBack } = seated;
  if (table.token && table.state.closedBecause !== "left") console.error(t.join.seatKept(wayBack));
}
