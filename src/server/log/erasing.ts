// A table's log with one person's name taken out. Cards, shares and times stay, so its games replay and its deals check.
import { distinctName } from "../../table/names.ts";
import { ERASED_NAME, PORTRAITS, type Portrait } from "../../table/profile.ts";
import type { LogEntry, RoomEvent } from "./entries.ts";
import { type GameEnd, gameEnded } from "./game-end.ts";
import { cardHolder, isAbandoned, type Seat } from "./seat.ts";
import { applyEntry, EMPTY_ROOM, type RoomState } from "./state.ts";

interface Named {
  key: string;
  name: string;
  portrait?: Portrait;
}

const peopleIn = (event: RoomEvent): Named[] =>
  event.kind === "arrange" ? event.people.filter((person) => person !== null) : "key" in event ? [event] : [];

const isErased = (name: string): boolean => name.replace(/ \d+$/, "") === ERASED_NAME;

export class Eraser {
  /** What the person went by at this table. */
  readonly #names: Set<string>;
  readonly #alias: string;
  readonly #holders: ReadonlySet<string>;

  /** `events` are all that were ever stored for the table. Erasing them a second time changes nothing. */
  constructor(holders: ReadonlySet<string>, events: RoomEvent[]) {
    const people = events.flatMap(peopleIn);
    const theirs = people.filter(({ key }) => holders.has(key)).map(({ name }) => name);
    const others = people.filter(({ key }) => !holders.has(key)).map(({ name }) => name);
    this.#holders = holders;
    this.#names = new Set(theirs);
    this.#alias = theirs.find((name) => isErased(name) && !others.includes(name)) ?? distinctName(ERASED_NAME, others);
  }

  /** For what the log does not account for, where a name is all there is to go by. */
  name(name: string): string {
    return this.#names.has(name) ? this.#alias : name;
  }

  /** `before` is the table just before the event, if that is known. */
  event(event: RoomEvent, before: RoomState | null): RoomEvent {
    if (event.kind === "arrange") return { ...event, people: event.people.map((each) => each && this.#person(each)) };
    if (event.kind !== "deal") return "key" in event ? this.#person(event) : event;
    const names = event.names.map((name, seat) =>
      before ? this.#nameAtDeal(name, before.seats[seat]) : this.name(name),
    );
    return { ...event, names };
  }

  /** The events of a log, and the games that it then holds. Past a missing or a damaged entry, it holds none. */
  log(entries: (LogEntry & { number: number })[]): { events: RoomEvent[]; games: GameEnd[] } {
    const games: GameEnd[] = [];
    let state: RoomState | null = EMPTY_ROOM;
    const events = entries.map(({ number, at, event: stored }) => {
      const before = state?.length === number ? state : null;
      const event = this.event(stored, before);
      try {
        state = before && applyEntry(before, { event, at });
      } catch {
        state = null;
      }
      const end = before && state && gameEnded(before, state);
      if (end) games.push(end);
      return event;
    });
    return { events, games };
  }

  /** A seat that was left is dealt under a bot's name or, in older logs, under the leaver's. */
  #nameAtDeal(name: string, seat: Seat | null): string {
    if (!seat || !isAbandoned(seat)) return seat?.name ?? name;
    return this.#holders.has(cardHolder(seat) as string) ? this.name(name) : name;
  }

  #person<Person extends Named>(person: Person): Person {
    if (!this.#holders.has(person.key)) return person;
    return { ...person, name: this.#alias, ...(person.portrait && { portrait: PORTRAITS[0] }) };
  }
}
