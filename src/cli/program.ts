// The commands and their flags.
import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { LEVELS } from "../bots/levels.ts";
import { MAX_CLOCK_SECONDS, MIN_CLOCK_SECONDS } from "../protocol/clock.ts";
import { HOUSE_RULES, type Rules } from "../rules/house-rules.ts";
import type { UsageText } from "../text/en/terminal/usage.ts";
import type { ClubOptions } from "./club/club.ts";
import { commandParts, setting } from "./command-parts.ts";
import { eloBounds, hidePasswords, list, oneOf, withoutClub } from "./flags.ts";
import { addHostingCommands } from "./hosting-commands.ts";
import { LANGUAGES, type Language } from "./language/languages.ts";
import { languageOf, preferredLanguage } from "./language/locale.ts";

/** `--lang` is read ahead of the rest, whose help and faults it words. */
export function chooseLanguage(): Language {
  const ahead = new Command().option("--lang [language]");
  ahead.parseOptions(process.argv.slice(2));
  return languageOf(String(ahead.opts().lang)) ?? preferredLanguage(process.env);
}

export function createProgram(language: Language, usage: UsageText): Command {
  const parts = commandParts(language, usage);
  const { examples, between, withText } = parts;
  const rulesOption = (): Option =>
    new Option("--rules <names>", usage.rules(HOUSE_RULES)).argParser(
      (text): Rules => Object.fromEntries(list(text).map((word) => [oneOf(HOUSE_RULES, word, usage), true])),
    );
  const timeoutOption = (): Option => new Option("--timeout <seconds>", usage.timeout).argParser(between(1, 86_400));
  const serverOption = (): Option => setting("--server <url>", "DETONATOR_SERVER", usage.server);
  const openClub = async (link: string, options: ClubOptions): Promise<void> =>
    (await withText(import("./club/club.ts"))).club(link, options);

  const { parserHelp, parserError, purposes, play, daily, host, join, club, replay, arena } = usage;
  const program = new Command("detonator")
    .description(usage.about)
    .version(manifest.version, "-v, --version", usage.version)
    .option("--lang <language>", usage.lang(LANGUAGES), (tag) => languageOf(tag) ?? oneOf(LANGUAGES, tag, usage))
    .helpOption("-h, --help", usage.help)
    .helpCommand("help [command]", usage.helpCommand)
    .configureHelp({
      styleTitle: parserHelp,
      styleUsage: parserHelp,
      styleSubcommandTerm: parserHelp,
      styleOptionDescription: parserHelp,
    })
    .configureOutput({ outputError: (message, write) => write(hidePasswords(parserError(message))) })
    .exitOverride()
    .addHelpText(
      "after",
      examples(
        `detonator play                       ${purposes.play}`,
        `detonator serve --lan                ${purposes.serve}`,
        `detonator replay game.json --review  ${purposes.replay}`,
      ),
    );

  program
    .command("play")
    .description(play.about)
    .option("--bots <bots>", play.bots(LEVELS))
    .option("--humans <names>", play.humans, list)
    .option("--dealer <who>", play.dealer)
    .option("--seed <text>", play.seed)
    .addOption(rulesOption())
    .option("--save <file>", play.save)
    .addOption(new Option("--resume [file]", play.resume).conflicts(["humans", "dealer", "seed", "rules"]))
    .addOption(timeoutOption())
    .option("--plain", usage.plain)
    .addHelpText(
      "after",
      examples(
        "detonator play",
        "detonator play --bots hard,expert --rules jokers,matching",
        "detonator play --humans Ann,Bob --dealer Ann --save friday.json",
        "detonator play --resume friday.json",
      ),
    )
    .action(async (options) => (await withText(import("./play/play.ts"))).play(options));

  program
    .command("daily")
    .description(daily.about)
    .option("--plain", usage.plain)
    .action(async (options) => (await withText(import("./daily/daily.ts"))).daily(options));

  program
    .command("host")
    .description(host.about)
    .addOption(serverOption())
    .option("--name <name>", join.name)
    .option("--seats <count>", host.seats, between(2, 4))
    .addOption(rulesOption())
    .option("--clock <seconds>", host.clock, between(MIN_CLOCK_SECONDS, MAX_CLOCK_SECONDS))
    .option("--plain", usage.plain)
    .addHelpText("after", examples("detonator host --server https://cards.example.org --name Ann --seats 3"))
    .action(async (options) => (await withText(import("./join/host.ts"))).host(options));

  program
    .command("join")
    .description(join.about)
    .argument("<link>", join.link)
    .addOption(serverOption())
    .option("--name <name>", join.name)
    .option("--bot <bot>", join.bot)
    .addOption(timeoutOption())
    .option("--plain", usage.plain)
    .addHelpText(
      "after",
      examples(
        'detonator join "http://127.0.0.1:7777/#/t/K7M2QX" --name Ann',
        "detonator join K7M2QX --server https://cards.example.org",
        'detonator join "http://127.0.0.1:7777/#/t/K7M2QX" --bot "run:python3 bot.py"',
      ),
    )
    .action(async (typed, options) => {
      const link = withoutClub(typed);
      const { parseClubInvitation } = await import("../client/links.ts");
      if (parseClubInvitation(link)?.url && options.bot === undefined) return openClub(link, options);
      return (await withText(import("./join/join.ts"))).join(link, options);
    });

  program
    .command("club")
    .description(club.about)
    .argument("<link>", club.link)
    .option("--name <name>", join.name)
    .addOption(new Option("--sign-in <code>", club.signIn).conflicts("name"))
    .addOption(rulesOption())
    .option("--plain", usage.plain)
    .addHelpText("after", examples('detonator club "http://127.0.0.1:7777/#/c/K7M2QXW4HB9T" --name Ann'))
    .action(openClub);

  program
    .command("replay")
    .description(replay.about)
    .argument("<file>", replay.file)
    .option("--game <number>", replay.game, between(1, 1e9))
    .option("--review", replay.review)
    .addOption(new Option("--seat <who>", replay.seat).implies({ review: true }).conflicts("json"))
    .addOption(new Option("--rivals", replay.rivals).implies({ review: true }).conflicts("json"))
    .option("--json", usage.json)
    .addHelpText(
      "after",
      examples(
        "detonator replay friday.json --review",
        "detonator replay friday.json --review --seat Ann --rivals",
        "detonator replay my-games.json --game 3",
        "cat friday.json | detonator replay - --json",
      ),
    )
    .action(async (file, options) => (await withText(import("./replay/replay.ts"))).replay(file, options));

  addHostingCommands(program, parts);

  program
    .command("arena")
    .description(arena.about)
    .argument("<bots...>", arena.bots)
    .option("--games <count>", arena.games, between(1, 1e9))
    .option("--seed <text>", arena.seed)
    .addOption(rulesOption())
    .option("--threads <count>", arena.threads, between(1, 256))
    .option("--memory <MB>", arena.memory, between(128, 1e6))
    .addOption(timeoutOption())
    .option("--round-robin", arena.roundRobin)
    .addOption(new Option("--players <count>", arena.players).argParser(between(2, 4)).implies({ roundRobin: true }))
    .addOption(new Option("--sprt [elo0,elo1]", arena.sprt).preset("0,20").argParser((text) => eloBounds(text, usage)))
    .option("--records <file>", arena.records)
    .option("--json", usage.json)
    .addHelpText(
      "after",
      examples(
        "detonator arena hard medium",
        "detonator arena ./my-bot.js hard hard --games 3000",
        'detonator arena "run:python3 my_bot.py" medium --sprt',
        "detonator arena easy medium hard --round-robin --records games.jsonl",
      ),
    )
    .action(async (bots, options) => (await withText(import("./arena/arena.ts"))).arena(bots, options));

  return program;
}
