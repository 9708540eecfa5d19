// A data folder as the release with clubs left it: a player, a bot's seat, the last server, games and a bot's position.
// Keys and tokens are replaced by ones that the test's server knows. The files are otherwise as they were written.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { clubLink, invitationLink, shortCode } from "../../src/client/index.ts";
import { parseRecord, replayRecord, viewFor } from "../../src/index.ts";
import { hashText } from "../../src/rules/random.ts";
import { gameId } from "../../src/table/game-id.ts";
import old from "../fixtures/data-folder-v2.json" with { type: "json" };
import { clubOf } from "../server/clubs.ts";
import { guest, host, server } from "../server/harness.ts";
import { until } from "./anns-table.ts";
import { DATA_FOLDER, scratch } from "./command.ts";

const nameOf = (start) => Object.keys(old.files).find((name) => name.startsWith(start));
const jsonOf = (start) => JSON.parse(old.files[nameOf(start)]);
const gameWith = (player) =>
  Object.keys(old.files).find((name) => name.startsWith("games/") && old.files[name].includes(player));
const fileKey = (text) => hashText(text).slice(0, 16);

/** Each pair is an old text and the new one that replaces it, in the files' names and contents. */
function oldHome(...replacements) {
  const home = scratch();
  const renewed = (text) => replacements.reduce((now, [from, to]) => now.replaceAll(from, to), text);
  for (const [name, text] of Object.entries(old.files)) {
    const path = join(DATA_FOLDER, renewed(name));
    mkdirSync(dirname(join(home.folder, path)), { recursive: true });
    home.write(path, renewed(text));
  }
  return home;
}

test("the kept player enters their club with no name asked", async () => {
  const { url } = await server();
  const [{ club }, second] = await clubOf([url], 2);
  second.club.close();
  const { id, key } = jsonOf("seats/player-");
  const home = oldHome([fileKey(old.url), fileKey(url)], [id, second.id], [key, second.key]);
  const { status, stdout } = await home.run(["club", clubLink(url, club.code)]);
  expect([status, stdout, club.state.members.length]).toEqual([0, expect.stringContaining("Player 2"), 2]);
});

test.each([
  ["a person", "Cat", "seats/64b1", []],
  ["a bot", "Easy bot", "seats/bot-", ["--bot", "easy"]],
])("%s takes their seat back by a bare code, on the server that was last used", async (_, name, file, flags) => {
  const { url } = await server();
  const ann = await host(url);
  const seated = await guest(url, ann.code, { name, bot: flags.length > 0 });
  seated.close();
  await until(() => expect(ann.state.seats[1].away).toBe(true));
  const [oldTable] = /[\da-f]{16}/.exec(nameOf(file));
  const home = oldHome(
    [old.url, url],
    [oldTable, fileKey(invitationLink(url, shortCode(ann.code)))],
    [jsonOf(file).token, seated.token],
  );
  home.start(["join", shortCode(ann.code), "--name", name, ...flags]);
  await until(() => expect(ann.state.seats[1]).toMatchObject({ name, away: false }));
});

test.each([
  ["Hard bot", []],
  ["External bot", ["--bots", "bot.mjs"]],
])("a game against %s goes on in its own file", async (player, flags) => {
  const home = oldHome();
  home.write("bot.mjs", "export default () => ({ choose: (view) => view.legalMoves[0] });");
  const path = join(DATA_FOLDER, gameWith(player));
  const { moves, ...rest } = home.record(path);
  expect((await home.run(["play", "--resume", path, ...flags], "a\n")).status).toBe(0);
  const after = home.record(path);
  expect(after).toMatchObject(rest);
  expect([after.moves.slice(0, moves.length), after.moves.length > moves.length]).toEqual([moves, true]);
});

test("an online game still has the id under which it was marked as saved", () => {
  expect(nameOf("seats/saved-")).toBe(`seats/saved-${gameId(parseRecord(old.files[gameWith("Easy bot")]))}`);
});

test("the position that a bot failed at is still the view that it would be given", () => {
  const game = replayRecord(parseRecord(old.files[gameWith("External bot")]));
  expect(viewFor(game, 1)).toMatchObject(jsonOf("positions/").view);
});
