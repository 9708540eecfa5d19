// How many real names the open club's filter refuses, and what a popular name costs the server.
import { createRequire } from "node:module";
import { newMember } from "../src/club/members.ts";
import { EMPTY_CLUB } from "../src/club/state.ts";
import { nameIn } from "../src/server/clubs/membership.ts";
import { isOffensive } from "../src/server/clubs/offensive.ts";
import { cleanName } from "../src/table/names.ts";
import { figure, printTable, ratesOf } from "./measure.ts";

const require = createRequire(import.meta.url);

type NameLists = Partial<Record<"first_name" | "last_name", Record<string, string[]> | null>>;

/** The first and last names of every locale. */
function fakerNames(): string[] {
  const locales: Record<string, { person?: NameLists }> = require("@faker-js/faker").allLocales;
  const lists = Object.values(locales).flatMap(({ person }) => [person?.first_name, person?.last_name]);
  return lists.flatMap((bySex) => Object.values(bySex ?? {}).flat());
}

function refusals(title: string, list: string[]): string[] {
  const names = [...new Set(list.map(cleanName))];
  const refused = names.filter(isOffensive).length;
  return [title, names.length.toLocaleString("en"), String(refused), `${figure((100 * refused) / names.length)}%`];
}

export async function run(): Promise<void> {
  printTable([
    ["List", "Names", "Refused", "Share"],
    refusals("Faker", fakerNames()),
    refusals("humannames", Object.keys(require("humannames"))),
  ]);

  const members = Array.from({ length: 499 }, (_, each) =>
    newMember({ id: `${each}`, name: each === 0 ? "Alex" : `Alex ${each + 1}`, portrait: "hare" }, 0),
  );
  const club = { ...EMPTY_CLUB, open: true, members };
  const names = ["Alex", "Zora"];
  const naming = (name: string) => (): number => {
    nameIn(club, "newcomer", name);
    return 1;
  };
  const rates = ratesOf(names.map(naming), 5, 300);
  console.log();
  printTable([
    ["Joining 499 Alexes as", "Milliseconds"],
    ...names.map((name, each) => [name, figure(1000 / rates[each])]),
  ]);
}
