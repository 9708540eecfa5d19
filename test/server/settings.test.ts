// Settings as env files, shells and people really give them.
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import pg from "pg";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { locateBackups, locateDatabase } from "../../src/cli/hosting/database.ts";
import { setLanguage } from "../../src/cli/language/languages.ts";
import { LATEST_VERSION } from "../../src/server/store/index.ts";
import { scratch } from "../cli/command.ts";
import { fixture } from "./backups.ts";
import { host, tempDatabase } from "./harness.ts";

beforeAll(() => setLanguage("en"));
afterEach(() => vi.unstubAllEnvs());

const ADDRESS = "postgres://ann:hunter2@localhost/games";

/** What pg makes of an address. It connects to nothing. */
function partsOf(given) {
  const { user, password, host, port, database } = new pg.Client(locateDatabase(given));
  return { user, password, host, port, database };
}

test.each([
  `"${ADDRESS}"`,
  `'${ADDRESS}'`,
  `“${ADDRESS}”`,
  `  ${ADDRESS}\r`,
  `\uFEFF" ${ADDRESS} "\r\n`,
  ADDRESS.replace("postgres", "PostgreSQL"),
])("%j is read as the address in it", (given) => {
  expect(locateDatabase(given)).toBe(ADDRESS);
});

test.each([
  ['"games.db"\r', resolve("games.db")],
  ["Ann's games #1 100%.db", resolve("Ann's games #1 100%.db")],
  ["copies/10:30/games.db", resolve("copies/10:30/games.db")],
  ["C:\\Users\\ann@work\\games.db", resolve("C:\\Users\\ann@work\\games.db")],
  ["~/no-such-games.db", join(homedir(), "no-such-games.db")],
])("%j is read as a path", (given, path) => {
  expect(locateDatabase(given)).toBe(path);
});

test.each([
  `"${ADDRESS}`,
  `jdbc:${ADDRESS}`,
  `DATABASE_URL=${ADDRESS}`,
  `psql '${ADDRESS}'`,
  '"mysql://ann:hunter2@localhost/games"',
  "postgresql+psycopg://ann:hunter2@localhost/games",
  "postgres:/ann:hunter2@localhost/games",
  "postgres//ann:hunter2@localhost/games",
  "ann:hunter2@localhost/games",
  "host=localhost password=hunter2",
  "Server=localhost;Password=hunter2",
  "file:./games.db",
  ":memory:",
  "$POSTGRES_URL",
])("%j is refused, and not repeated", (given) => {
  expect(() => locateDatabase(given)).toThrow(/^(?!.*hunter2).*must be a file's path or an address/);
});

test.each(["a#b", "12#34", "a/b+c=", "a?b=c&d", "p@ss", "a:b", "100%", "a%zz#", "two words", "пароль#", `"[a]\\'`])(
  "the password %s is read the same, whether or not it is encoded",
  (password) => {
    for (const written of [password, encodeURIComponent(password)]) {
      expect(partsOf(`postgres://ann:${written}@localhost:6543/my games?application_name=a@b`)).toEqual({
        user: "ann",
        password,
        host: "localhost",
        port: 6543,
        database: "my games",
      });
    }
  },
);

test.each([
  ["postgres://ann@corp:secret@[::1]/games", { user: "ann@corp", password: "secret", host: "::1" }],
  ["postgres://ann:a#b@/games?host=/run/postgresql", { password: "a#b", host: "/run/postgresql" }],
  ["postgres://localhost:6543/games?user=ann@corp&password=a#b", { user: "ann@corp", password: "a#b", port: 6543 }],
  ["postgres://%2Frun%2Fpostgresql/games", { host: "/run/postgresql", database: "games" }],
])("%s is read as meant", (given, parts) => {
  expect(partsOf(given)).toMatchObject(parts);
});

test.each(["ann:12/hunter2@localhost/games", "ann:p@ss?hunter2@localhost/games", "ann:hunter2/games"])(
  "postgres://%s has no certain host, and the message says how to write it",
  (rest) => {
    expect(() => locateDatabase(`postgres://${rest}`)).toThrow(/^(?!.*hunter2).*write \/ as %2F/);
  },
);

test("pg's own variables are read like ours, but a password keeps its quotes", () => {
  vi.stubEnv("PGUSER", '"ann"\r');
  vi.stubEnv("PGPASSWORD", '"secret"\r');
  expect(partsOf("postgres://localhost/games")).toMatchObject({ user: "ann", password: '"secret"' });
});

test("a server reads every setting from an env file with quotes and CRLF", async () => {
  const database = tempDatabase();
  const settings = {
    DATABASE_URL: database,
    PORT: "0",
    HOST: "127.0.0.1",
    PUBLIC_URL: "https://cards.example",
    TRUST_PROXY: "1",
    EXPIRE_DAYS: "",
    METRICS_PORT: "0",
    METRICS_HOST: "127.0.0.1",
    LOG_LEVEL: "WARN",
  };
  const env = Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, `"${value}"\r`]));
  const { output } = scratch().start(["serve"], env);
  await expect.poll(() => output.stdout, { timeout: 30_000 }).toContain(`Games are kept in ${database}\n`);
  const { state } = await host(/ready at (\S+)/.exec(output.stdout)[1]);
  expect([state.invitation.url, output.stderr]).toEqual(["https://cards.example", ""]);
});

test.each([
  [["serve", `--databse=${ADDRESS}`], "unknown option '--databse=postgres://ann:***@localhost/games'"],
  [["serve", "--public-url", `postgres://ann:hunter2 ${"x".repeat(40)}@localhost`], "--public-url must be"],
  [["restore", ADDRESS], "Cannot restore postgres://ann:***@localhost/games"],
  [["admin", "--database", "postgres://ann:12/hunter2@localhost"], "USER:PASSWORD@HOST:5432/NAME. In the password"],
])("%j prints no password, and makes no file", async (args, message) => {
  const { run, folder } = scratch();
  const { stdout, stderr } = await run(args);
  expect(stderr).toContain(message);
  expect(stdout + stderr).not.toContain("hunter2");
  expect(readdirSync(folder)).toEqual([]);
});

test("the games that an earlier release kept under a misread name are not left behind", async () => {
  const { run, folder } = scratch();
  const adminAfterUpgrade = (DATABASE_URL) => {
    mkdirSync(dirname(join(folder, DATABASE_URL)), { recursive: true });
    copyFileSync(fixture(`server-v${LATEST_VERSION}.db`), join(folder, DATABASE_URL));
    return run(["admin"], "", { DATABASE_URL });
  };
  expect((await adminAfterUpgrade("'games.db'")).stdout).toContain("Welcome back.");
  expect(existsSync(join(folder, "games.db"))).toBe(false);

  const { stderr } = await adminAfterUpgrade(`"${ADDRESS}"`);
  expect(stderr).toMatch(/kept its games in that file\. Its path begins with .*"postgres\./);
  expect(stderr).not.toContain("hunter2");
});

test.each([
  ["/games.db", undefined, "/games.db-backups"],
  ["/games.db", "True", "/games.db-backups"],
  ["/games.db", "OFF", undefined],
  ["/games.db", "0", undefined],
  ["/games.db", "~/copies", join(homedir(), "copies")],
  [ADDRESS, undefined, undefined],
  [ADDRESS, "copies", resolve("copies")],
])("with the database %s, the backup setting %s gives the folder %s", (database, given, folder) => {
  expect(locateBackups(database, given)).toBe(folder);
});

test.each([
  [ADDRESS, "on"],
  ["/games.db", "s3://copies"],
  ["/games.db", "$COPIES"],
])("with the database %s, the backup setting %s is refused", (database, given) => {
  expect(() => locateBackups(database, given)).toThrow("must be a folder's path, or off");
});
