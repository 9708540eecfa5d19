/** `--help`, and faults in the flags. It imports nothing, since it is all the text that `--help` loads. */
export const usage = {
  about: "Detonator, a card game for 2 to 4 players.",
  version: "print the version",
  help: "print this help",
  helpCommand: "print the help of a command",
  lang: (languages: readonly string[]): string => `${languages.join(" or ")} (default: the system's language)`,
  examples: "Examples:",
  purposes: {
    play: "play a bot in this terminal",
    serve: "play in browsers, with friends nearby",
    replay: "go over a game with the coach",
  },
  rules: (names: readonly string[]): string => `house rules: ${names.join(", ")}`,
  plain: "print plain lines, as for a screen reader",
  json: "print JSON",
  timeout: "how long your bot may take a move (default: 10)",
  play: {
    about: "play here, against bots or passing the keyboard",
    bots: (levels: readonly string[]): string =>
      `a seat each: ${levels.join(", ")}, ladder:ID, a module or run:COMMAND`,
    humans: "the people at this terminal, a seat each",
    dealer: "a name, a seat counted from 0, or lot (the default)",
    seed: "one seed gives one deal",
    save: "save to this new file, not in your data folder",
    resume: "go on with a saved game, or else with the last unfinished",
  },
  join: {
    about: "sit at an online table",
    link: "the invitation link",
    name: "what the others call you",
    bot: "let a bot play the seat: a level, a module or run:COMMAND",
    bringSeat: "bring your seat here from the device that holds it",
  },
  club: {
    about: "join a club, and play its nights",
    link: "the club's link",
    signIn: "be the player of another device, by its code or your recovery code",
  },
  replay: {
    about: "print a saved game",
    file: "a game record or the page's export of all games, or - for standard input",
    game: "which game of an export; without it, they are listed",
    review: "add the coach's review of a finished game",
    seat: "whose review: a name, or a seat counted from 0",
    rivals: "show the rivals' errors too",
  },
  serve: {
    about: "serve the page and online tables",
    port: "port, or 7777",
    host: "address to listen on, or 127.0.0.1",
    lan: "let other devices on this network join",
    public: "add an open club, where strangers find a game",
    database: "a SQLite file or a postgres:// address",
    publicUrl: "the address that invitations carry",
    trustProxy: "believe the forwarded headers of this many reverse proxies",
    expireDays: "delete started games after this many idle days",
    metricsPort: "serve Prometheus metrics on this port",
    metricsHost: "their address, or 127.0.0.1",
    noRateLimit: "do not limit how fast a client may send",
    quickBots: "bots move without a pause, for programs and tests",
  },
  backup: {
    about: "copy the server's database to a file, even while people play",
    file: "the file to write; an earlier backup there is replaced",
  },
  restore: {
    about: "load a backup into an empty database",
    file: "a file that backup wrote",
  },
  arena: {
    about: "play bots against each other",
    bots: "one a seat: a level, a module's path or run:COMMAND",
    games: "how many games to play at each table (default: 1200)",
    seed: "one seed gives one result",
    threads: "how many threads (default: one a core)",
    memory: "how much your bots may take on each thread (default: up to 1024)",
    roundRobin: "every bot meets every other, and all are rated",
    players: "seats at each table of a round robin (default: 2)",
    sprt: "stop once it is clear which of these leads the first bot has",
    records: "write every game to this new file, as JSON lines",
  },
  notWholeNumber: (least: number, most: number): string => `Give a whole number from ${least} to ${most}.`,
  notEloBounds: (most: number): string => `Give two leads in Elo within ±${most}, the smaller first, such as 0,20.`,
  notOneOf: (word: string, choices: readonly string[]): string =>
    `${JSON.stringify(word)} is not one of ${choices.join(", ")}.`,

  /** Commander words its own headings and errors, in English only. These are given what it wrote. */
  parserHelp: (english: string): string => english,
  parserError: (english: string): string => english,
};

export type UsageText = typeof usage;
