import type { JSX } from "preact";
import * as v from "valibot";
import { LEVELS, type Level } from "../../bots/bot.ts";
import { MAX_PLAYERS } from "../../rules/deal.ts";
import { everyRule, type Rules, rulesInForce } from "../../rules/house-rules.ts";
import { secureSeed } from "../../rules/random.ts";
import { SUITS_SHARED_DEVICE } from "../../table/local.ts";
import { startMatch } from "../../table/match.ts";
import { cleanName } from "../../table/names.ts";
import type { DealerChoice, Player } from "../../table/table.ts";
import { setup } from "../../text/en/page/setup.ts";
import { houseRules, levels } from "../../text/en/shared/setup.ts";
import { text } from "../platform/language.ts";
import { myName } from "../platform/settings.ts";
import { persistedSignal } from "../platform/storage.ts";
import { ActionBar } from "../ui/action-bar.tsx";
import { Chair, Chairs } from "../ui/chairs.tsx";
import { DealerSelect } from "../ui/dealer-select.tsx";
import { Segments, Select, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { HouseRulesField } from "../ui/house-rules.tsx";
import { Page } from "../ui/page.tsx";
import { PLAYER_COUNTS } from "../ui/player-counts.ts";
import { namesOf } from "../ui/player-names.ts";
import { portraitsOf } from "../ui/portrait.tsx";
import { nameSeats } from "./seats.ts";
import { useStart } from "./use-start.tsx";
import "./setup.css";

type SeatChoice = Player & { bot: Level | null };

interface SetupChoices {
  count: number;
  /** All four, so that a seat which is taken away and put back is as it was. */
  seats: SeatChoice[];
  dealer: DealerChoice;
  rules: Rules;
}

const choices = persistedSignal<SetupChoices>(
  "setup",
  v.object({
    count: v.picklist(PLAYER_COUNTS),
    seats: v.pipe(v.array(v.object({ name: v.string(), bot: v.nullable(v.picklist(LEVELS)) })), v.length(MAX_PLAYERS)),
    dealer: v.picklist(["lot", 0, 1, 2, 3]),
    rules: v.object(everyRule(() => v.optional(v.boolean()))),
  }),
  {
    count: 3,
    seats: [{ name: "", bot: null }, ...Array<SeatChoice>(3).fill({ name: "", bot: "medium" })],
    dealer: "lot",
    rules: {},
  },
);

/** The first person goes by the name in Settings, unless they were given another here or it is in use at another seat. */
function withMyName(seats: SeatChoice[]): SeatChoice[] {
  const people = seats.filter(({ bot }) => !bot);
  if (people.some(({ name }) => cleanName(name) === cleanName(myName.value))) return seats;
  return seats.map((seat) => (seat === people[0] && !cleanName(seat.name) ? { ...seat, name: myName.value } : seat));
}

export function Setup(): JSX.Element {
  const t = text({ houseRules, levels, setup });
  const [start, question] = useStart();
  const { count, seats, rules } = choices.value;
  const change = (changes: Partial<SetupChoices>): void => choices.set({ ...choices.value, ...changes });
  const changeSeat = (seat: number, changes: Partial<SeatChoice>): void =>
    change({ seats: seats.with(seat, { ...seats[seat], ...changes }) });

  const players = nameSeats(withMyName(seats.slice(0, count)));
  const names = namesOf(players);
  const people = players.filter(({ bot }) => !bot).length;
  const dealer = choices.value.dealer !== "lot" && choices.value.dealer < count ? choices.value.dealer : "lot";
  const playable = everyRule((rule) => rules[rule] === true && (people <= 1 || SUITS_SHARED_DEVICE[rule]));
  const animals = portraitsOf(players);
  const summary = [
    rulesInForce(playable)
      .map((rule) => t.houseRules[rule].name)
      .join(", ") || t.setup.usualRules,
    `${t.setup.dealer}: ${dealer === "lot" ? t.setup.byLot : names[dealer]}`,
  ];

  function deal(event: Event): void {
    event.preventDefault();
    if (people === 0) return;
    start(startMatch({ players, dealer, rules: playable, botSeed: secureSeed() }));
  }

  return (
    <Page title={t.setup.title}>
      <form class="stack setup" onSubmit={deal}>
        <div class="seat-count">
          <Segments
            label={t.setup.players}
            options={PLAYER_COUNTS}
            value={count}
            text={String}
            onChange={(count) => change({ count })}
          />
        </div>
        <Chairs>
          {players.map((player, seat) => (
            <Chair key={seat} seat={seat} animal={animals[seat]} name={names[seat]}>
              {player.bot ? (
                <b>{names[seat]}</b>
              ) : (
                <TextField
                  label={t.setup.nameOfSeat(seat + 1)}
                  value={seats[seat].name}
                  placeholder={names[seat]}
                  onInput={(name) => changeSeat(seat, { name })}
                />
              )}
              <Select<Level | null>
                label={t.setup.seat(seat + 1)}
                options={[null, ...LEVELS]}
                value={seats[seat].bot}
                text={(level) => (level ? t.setup.botOfLevel(t.levels[level]) : t.setup.person)}
                onChange={(bot) => changeSeat(seat, { bot })}
              />
            </Chair>
          ))}
        </Chairs>
        <Fold title={t.setup.more} note={summary.join(" · ")}>
          <HouseRulesField rules={rules} shared={people > 1} onChange={(rules) => change({ rules })} />
          <DealerSelect names={names} value={dealer} onChange={(dealer) => change({ dealer })} />
        </Fold>
        <ActionBar>
          <p class="problem panel warning" role="status">
            {people === 0 && t.setup.needPerson}
          </p>
          <button type="submit" class="button primary large" aria-disabled={people === 0}>
            {t.setup.deal}
          </button>
        </ActionBar>
      </form>
      {question}
    </Page>
  );
}
