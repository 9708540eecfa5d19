// The commands of whoever runs a server, and their flags.
import type { Command, Option } from "commander";
import { type CommandParts, setting } from "./command-parts.ts";
import { oneOf, unquote } from "./flags.ts";
import type { ToolName } from "./hosting/admin.ts";

/** What each of the admin's tools takes. */
const TOOL_WORDS: Record<ToolName, string> = {
  totals: "",
  find: "<name...>",
  rename: "<id> <name...>",
  ban: "<id>",
  unban: "<id>",
  erase: "<id>",
  organiser: "<id> <club>",
  "close-table": "<link>",
  "close-club": "<link>",
  notice: "[text...]",
};
const FOR_GOOD: ToolName[] = ["erase", "close-table", "close-club"];

export function addHostingCommands(program: Command, { usage, examples, between, withText }: CommandParts): void {
  const { serve, backup, restore, admin } = usage;
  // `locateDatabase` needs the value exactly as it was given.
  const databaseOption = (): Option => setting("--database <where>", "DATABASE_URL", serve.database).argParser(String);

  program
    .command("serve")
    .description(serve.about)
    .addOption(setting("--port <number>", "PORT", serve.port).argParser(between(0, 65535)))
    .addOption(setting("--host <address>", "HOST", serve.host))
    .option("--lan", serve.lan)
    .option("--share [program]", serve.share, (name) => oneOf(["cloudflared", "tailscale"], unquote(name), usage))
    .option("--public", serve.public)
    .addOption(databaseOption())
    .addOption(setting("--backups <folder>", "BACKUPS", serve.backups))
    .addOption(setting("--public-url <url>", "PUBLIC_URL", serve.publicUrl))
    .addOption(setting("--trust-proxy [count]", "TRUST_PROXY", serve.trustProxy).preset("1").argParser(between(0, 100)))
    .addOption(setting("--expire-days <days>", "EXPIRE_DAYS", serve.expireDays).argParser(between(1, 36500)))
    .addOption(setting("--sync-megabytes <size>", "SYNC_MEGABYTES", serve.syncMegabytes).argParser(between(1, 1e7)))
    .addOption(setting("--metrics-port <port>", "METRICS_PORT", serve.metricsPort).argParser(between(0, 65535)))
    .addOption(setting("--metrics-host <host>", "METRICS_HOST", serve.metricsHost))
    .option("--no-rate-limit", serve.noRateLimit)
    .option("--quick-bots", serve.quickBots)
    .addHelpText(
      "after",
      examples("detonator serve --lan", "detonator serve --share", "detonator serve --port 8080 --database games.db"),
    )
    .action(async (options) => (await withText(import("./hosting/serve.ts"))).serve(options));

  program
    .command("backup")
    .description(backup.about)
    .argument("<file>", backup.file)
    .addOption(databaseOption())
    .addHelpText("after", examples("detonator backup monday.backup --database games.db"))
    .action(async (file, options) => (await withText(import("./hosting/backup.ts"))).backup(file, options));

  program
    .command("restore")
    .description(restore.about)
    .argument("<file>", restore.file)
    .addOption(databaseOption())
    .addHelpText("after", examples("detonator restore monday.backup --database postgres://localhost/detonator"))
    .action(async (file, options) => (await withText(import("./hosting/backup.ts"))).restore(file, options));

  const tools = program.command("admin").description(admin.about).addOption(databaseOption());
  tools.addHelpText("after", examples("detonator admin find ann", 'detonator admin notice "We restart at 9."'));
  for (const [name, words] of Object.entries(TOOL_WORDS) as [ToolName, string][]) {
    const tool = tools.command(`${name} ${words}`, { isDefault: name === "totals" }).description(admin.tools[name]);
    if (FOR_GOOD.includes(name)) tool.option("--yes", admin.yes);
    if (name === "notice") tool.option("--clear", admin.clear);
    tool.action(async () =>
      (await withText(import("./hosting/admin.ts"))).admin(name, tool.args, tool.optsWithGlobals()),
    );
  }
}
