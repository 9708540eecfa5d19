// `detonator admin`: each tool gives the lines to print.
import { parseClubInvitation, parseInvitation, shortCode } from "../../client/links.ts";
import { isCurrent } from "../../club/members.ts";
import { type ClubState, memberOf } from "../../club/state.ts";
import { checkName } from "../../protocol/names.ts";
import { DetonatorError } from "../../rules/errors.ts";
import { type Admin, administer } from "../../server/admin.ts";
import type { StoredPlayer } from "../../server/store/index.ts";
import { lineFits, tidyLine } from "../../table/names.ts";
import { withoutClub } from "../flags.ts";
import { t } from "../language/languages.ts";
import { printable } from "../terminal/printable.ts";
import { inOwnWords, locateDatabase } from "./database.ts";

interface Options {
  database?: string;
  /** Goes ahead with what cannot be undone. */
  yes?: boolean;
  clear?: boolean;
}

type Tool = (admin: Admin, words: string[], options: Options) => Promise<string[]>;

const MAX_NOTICE_LENGTH = 200;
const MOST_FOUND = 50;

const tidyId = (typed: string): string => typed.trim().toLowerCase();

async function playerOf(admin: Admin, typed: string): Promise<StoredPlayer> {
  const player = await admin.store.player(tidyId(typed));
  if (player) return player;
  throw new DetonatorError("no-such-player", t.admin.noSuchPlayer(typed));
}

async function clubOf(admin: Admin, typed: string): Promise<ClubState> {
  const club = await admin.club(parseClubInvitation(typed)?.code, tidyId(typed));
  if (club) return club;
  throw new DetonatorError("no-such-club", t.admin.noSuchClub(typed));
}

function confirm({ yes }: Options, what: string): void {
  if (!yes) throw new DetonatorError("usage", t.admin.needsYes(what));
}

const TOOLS = {
  async totals(admin) {
    const notice = await admin.notice();
    return [...t.admin.totals(await admin.store.totals()), ...(notice ? [t.admin.notice(notice)] : [])];
  },

  async find(admin, words) {
    const text = words.join(" ");
    const found = await admin.findPlayers(text);
    if (found.length === 0) throw new DetonatorError("no-such-player", t.admin.nobodyFound(text));
    const lines: string[] = [];
    for (const { id, name, created_at, banned_at } of found.slice(0, MOST_FOUND)) {
      const since = new Date(Number(created_at)).toISOString().slice(0, 10);
      lines.push(t.admin.player(id, name, since, banned_at !== null));
      for (const club of await admin.clubsOf(id)) lines.push(t.admin.inClub(club.id, club.name));
    }
    return found.length > MOST_FOUND ? [...lines, t.admin.more(found.length - MOST_FOUND)] : lines;
  },

  async rename(admin, [typed, ...words]) {
    const [player, name] = [await playerOf(admin, typed), checkName(words.join(" "))];
    await admin.rename(player, name);
    return [t.admin.renamed(player.name, name)];
  },

  async ban(admin, [typed]) {
    const { id, name } = await playerOf(admin, typed);
    await admin.store.setBanned(id, Date.now());
    return [t.admin.banned(name)];
  },

  async unban(admin, [typed]) {
    const { id, name } = await playerOf(admin, typed);
    await admin.store.setBanned(id, null);
    return [t.admin.unbanned(name)];
  },

  async erase(admin, [typed], options) {
    const { id, name } = await playerOf(admin, typed);
    confirm(options, t.admin.aPlayer(name));
    await admin.erase(id);
    return [t.admin.erased(name)];
  },

  async organiser(admin, [typedPlayer, typedClub]) {
    const [{ id, name }, club] = [await playerOf(admin, typedPlayer), await clubOf(admin, typedClub)];
    if (club.open) throw new DetonatorError("usage", t.admin.openClubHasNoOrganiser);
    if (!memberOf(club, id)) throw new DetonatorError("no-such-member", t.admin.notMember(name, club.name));
    await admin.makeOrganiser(club, id);
    return [t.admin.madeOrganiser(name, club.name)];
  },

  async "close-table"(admin, [typed], options) {
    const { code } = parseInvitation(withoutClub(typed)) ?? {};
    const table = code && (await admin.table(code));
    if (!table) throw new DetonatorError("no-such-table", t.admin.noSuchTable(typed));
    // Its club's round would wait for it for ever.
    if (!table.state.kind.hosted) throw new DetonatorError("arranged-table", t.admin.arrangedTable);
    const names = table.state.seats.flatMap((seat) => seat?.name ?? []);
    confirm(options, t.admin.aTable(shortCode(code), names.join(", ")));
    await admin.store.deleteTables([table.id]);
    return [t.admin.tableClosed(shortCode(code))];
  },

  async "close-club"(admin, [typed], options) {
    const club = await clubOf(admin, typed);
    confirm(options, t.admin.aClub(club.name, club.members.filter(isCurrent).length));
    await admin.store.deleteClub(club.id);
    return [t.admin.clubClosed(club.name)];
  },

  async notice(admin, words, { clear }) {
    const typed = words.join(" ");
    if (clear) await admin.store.setNotice(null);
    else if (words.length > 0) {
      if (!lineFits(typed, MAX_NOTICE_LENGTH)) throw new DetonatorError("usage", t.admin.badNotice(MAX_NOTICE_LENGTH));
      await admin.store.setNotice(tidyLine(typed, MAX_NOTICE_LENGTH));
    }
    const notice = await admin.notice();
    return [notice ? t.admin.notice(notice) : t.admin.noNotice];
  },
} satisfies Record<string, Tool>;

export type ToolName = keyof typeof TOOLS;

export async function admin(name: ToolName, words: string[], options: Options): Promise<void> {
  const tool: Tool = TOOLS[name];
  const lines = await administer(locateDatabase(options.database), (each) => tool(each, words, options)).catch(
    inOwnWords,
  );
  console.log(printable(lines.join("\n")));
}
