import { createRequire } from "node:module";
import { Command, Option } from "commander";
import type { Rules } from "../rules/deal.ts";
import { list, oneOf, wholeNumber } from "./usage/flags.ts";

const { version } = createRequire(import.meta.url)("../../package.json");

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const rulesOption = (): Option =>
  new Option("--rules <names>", "house rules: jokers, matching, jumpIn").argParser(
    (text): Rules =>
      Object.fromEntries(list(text).map((word) => [oneOf(["jokers", "matching", "jumpIn"], word), true])),
  );

/** A flag that an environment variable can also set. An empty variable counts as not set. */
function setting(flags: string, variable: string, description: string): Option {
  if (process.env[variable]?.trim() === "") delete process.env[variable];
  return new Option(flags, description).env(variable);
}

export const program: Command = new Command("detonator")
  .description("Detonator, a card game for 2 to 4 players.")
  .version(version, "-v, --version", "print the version")
  .helpOption("-h, --help", "print this help")
  .helpCommand("help [command]", "print the help of a command")
  .exitOverride()
  .addHelpText(
    "after",
    examples(
      "detonator play                       play a bot in this terminal",
      "detonator serve --lan                play in browsers, with friends nearby",
      "detonator replay game.json --review  go over a game with the coach",
    ),
  );

const plainOption = (): Option => new Option("--plain", "print plain lines, as for a screen reader");

program
  .command("play")
  .description("play here, against bots or passing the keyboard")
  .option("--bots <levels>", "a seat each: easy, medium, hard or expert", (text) =>
    list(text).map((word) => oneOf(["easy", "medium", "hard", "expert"], word)),
  )
  .option("--humans <names>", "the people at this terminal, a seat each", list)
  .option("--dealer <who>", "a name, a seat counted from 0, or lot (the default)")
  .option("--seed <text>", "one seed gives one deal")
  .addOption(rulesOption())
  .option("--save <file>", "save to this new file, not in your data folder")
  .addOption(
    new Option("--resume [file]", "go on with a saved game, or else with the last unfinished").conflicts([
      "bots",
      "humans",
      "dealer",
      "seed",
      "rules",
    ]),
  )
  .addOption(plainOption())
  .addHelpText(
    "after",
    examples(
      "detonator play",
      "detonator play --bots hard,expert --rules jokers,matching",
      "detonator play --humans Ann,Bob --dealer Ann --save friday.json",
      "detonator play --resume friday.json",
    ),
  )
  .action(async (options) => (await import("./play/play.ts")).play(options));

program
  .command("join")
  .description("sit at an online table")
  .argument("<link>", "the invitation link")
  .option("--name <name>", "what the others call you")
  .addOption(plainOption())
  .addHelpText("after", examples('detonator join "http://127.0.0.1:7777/#/t/K7M2QX" --name Ann'))
  .action(async (link, options) => (await import("./join/join.ts")).join(link, options));

program
  .command("replay")
  .description("print a saved game")
  .argument("<file>", "a game record or the page's export of all games, or - for standard input")
  .option("--game <number>", "which game of an export; without it, they are listed", wholeNumber(1, 1e9))
  .option("--review", "add the coach's verdicts on a finished game")
  .option("--json", "print JSON")
  .addHelpText(
    "after",
    examples(
      "detonator replay friday.json --review",
      "detonator replay my-games.json --game 3",
      "cat friday.json | detonator replay - --json",
    ),
  )
  .action(async (file, options) => (await import("./replay/replay.ts")).replay(file, options));

program
  .command("serve")
  .description("serve the page and online tables")
  .addOption(setting("--port <number>", "PORT", "port, or 7777").argParser(wholeNumber(0, 65535)))
  .addOption(setting("--host <address>", "HOST", "address to listen on, or 127.0.0.1"))
  .option("--lan", "let other devices on this network join")
  .addOption(setting("--database <where>", "DATABASE_URL", "a SQLite file or a postgres:// address"))
  .addOption(setting("--public-url <url>", "PUBLIC_URL", "the address that invitations carry"))
  .addOption(
    setting("--trust-proxy [count]", "TRUST_PROXY", "believe the forwarded headers of this many reverse proxies")
      .preset("1")
      .argParser(wholeNumber(0, 100)),
  )
  .addOption(
    setting("--expire-days <days>", "EXPIRE_DAYS", "delete started games after this many idle days").argParser(
      wholeNumber(1, 36500),
    ),
  )
  .option("--no-rate-limit", "do not limit how fast a client may send")
  .option("--quick-bots", "bots move without a pause, for programs and tests")
  .addHelpText("after", examples("detonator serve --lan", "detonator serve --port 8080 --database games.db"))
  .action(async (options) => (await import("./serve/serve.ts")).serve(options));

program
  .command("arena")
  .description("play bots against each other")
  .argument("<bots...>", "one a seat: a level, or the path of your own bot's module")
  .option("--games <count>", "how many games to play (default: 1200)", wholeNumber(1, 1e9))
  .option("--seed <text>", "one seed gives one result")
  .addOption(rulesOption())
  .option("--threads <count>", "how many threads (default: one a core)", wholeNumber(1, 256))
  .option("--memory <MB>", "how much your bots may take on each thread (default: up to 1024)", wholeNumber(128, 1e6))
  .option("--json", "print JSON")
  .addHelpText("after", examples("detonator arena hard medium", "detonator arena ./my-bot.js hard hard --games 3000"))
  .action(async (bots, options) => (await import("./arena/arena.ts")).arena(bots, options));
