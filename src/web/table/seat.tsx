import type { ComponentChildren, JSX } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { EXTERNAL } from "../../bots/levels.ts";
import { type Card, rankOf } from "../../rules/cards.ts";
import { cardsLeft, isNearlyOut, recentBlast } from "../../rules/facts.ts";
import type { Holding, View } from "../../rules/view.ts";
import type { SeatState } from "../../table/table.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { cards as cardsText } from "../../text/en/shared/cards.ts";
import { levels } from "../../text/en/shared/setup.ts";
import { table } from "../../text/en/shared/table.ts";
import { text } from "../platform/language.ts";
import { memoryAid } from "../platform/settings.ts";
import { Icon } from "../ui/icon.tsx";
import { type Animal, Portrait } from "../ui/portrait.tsx";
import { TableElementsContext } from "./elements.ts";
import { OpenHand } from "./open-hand.tsx";
import "./known-cards.css";
import "./seat.css";

const MAX_BACKS = 11;
/** A stock grows by a layer for every two cards. */
const MAX_LAYERS = 7;

interface SeatProps {
  view: View;
  seat: number;
  player: SeatState;
  animal?: Animal;
  label: string;
  onTurn: boolean;
  /** The game is scored for this seat, which need not be the one that went out. */
  won: boolean;
  /** One line, with no fan. */
  compact?: boolean;
  /** Where it is at the table. */
  place?: string;
  /** The cards that it was left with, once the game is over. */
  left?: Card[];
  /** The button that fires at it, while a seven is aimed. */
  target?: JSX.Element | false;
  children?: ComponentChildren;
}

function drawFan(count: number): JSX.Element {
  const step = count < 4 ? 24 : 13;
  return (
    <span class="backs">
      {Array.from({ length: count }, (_, index) => (
        <i key={index} style={{ rotate: `${(index - (count - 1) / 2) * step}deg` }} />
      ))}
    </span>
  );
}

export function Seat(props: SeatProps): JSX.Element {
  const { view, seat, player, label, compact, left } = props;
  const t = text({ levels, table, tableScreen });
  const elements = useContext(TableElementsContext);
  const { handCount, stockCount } = view.seats[seat];
  const { hand, stock } = view.known[seat];
  const blast = recentBlast(view);
  const nearlyOut = !left && isNearlyOut(view, seat);
  // A small screen drops a level. An external bot can have any name, so it is always called a bot.
  const level = player.bot === EXTERNAL ? null : player.bot;
  const backs = compact || left ? 0 : Math.min(handCount, MAX_BACKS);
  return (
    <li
      class={compact ? "seat compact" : "seat"}
      data-seat={seat}
      data-place={props.place}
      data-mood={props.won ? "won" : nearlyOut ? "nearly-out" : undefined}
      data-target={Boolean(props.target)}
      aria-current={props.onTurn}
      ref={elements?.ref(`seat ${seat}`)}
    >
      <span class="figure" ref={elements?.ref(`hand of ${seat}`)}>
        {useMemo(() => drawFan(backs), [backs])}
        <Portrait animal={props.animal ?? "cat"} name={label} />
      </span>
      <span class="seat-name">
        <b title={label}>{label}</b>{" "}
        {(player.resigned || player.bot) && (
          <small class={level ? "level" : undefined}>
            {level ? t.levels[level] : player.resigned ? t.tableScreen.gaveUp : t.tableScreen.bot}
          </small>
        )}
      </span>
      <span class="count" data-heap="hand" title={t.tableScreen.hand}>
        <b>{handCount}</b> <span class="unseen">{t.tableScreen.hand}</span>
      </span>
      <span
        class="count"
        data-heap="stock"
        data-empty={stockCount === 0}
        title={t.tableScreen.stock}
        style={{ "--layers": Math.min(Math.ceil(stockCount / 2), MAX_LAYERS) }}
        ref={elements?.ref(`stock of ${seat}`)}
      >
        <i />
        <b>{stockCount}</b> <span class="unseen">{t.tableScreen.stock}</span>
      </span>
      {nearlyOut ? (
        <em class="flag stamp">{t.table.nearlyOut(cardsLeft(view, seat))}</em>
      ) : (
        !left &&
        blast?.target === seat && (
          <em key="hit" class="flag stamp hit" aria-hidden="true">
            +{blast.count}
          </em>
        )
      )}
      {left && !compact && <OpenHand cards={left} />}
      {!left && memoryAid.value && <KnownCards hand={seat === view.seat ? [] : hand} stock={stock} />}
      {props.children}
      {props.target}
    </li>
  );
}

/** The memory aid: the cards that everyone saw go to a seat. */
function KnownCards({ hand, stock }: Holding): JSX.Element | null {
  if (hand.length + stock.length === 0) return null;
  return (
    <span class="known" title={text({ tableScreen }).tableScreen.known}>
      <Ranks heap="hand" cards={hand} />
      <Ranks heap="stock" cards={stock} />
    </span>
  );
}

function Ranks({ heap, cards }: { heap: keyof Holding; cards: Card[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  const ranks = cards.map(rankOf);
  return (
    <span>
      <Icon name={heap === "hand" ? "fan" : "stack"} />
      <span class="unseen">{`${text({ tableScreen }).tableScreen.known}, ${text({ tableScreen }).tableScreen[heap]}: `}</span>
      {[...new Set(ranks)].map((rank) => {
        const count = ranks.filter((other) => other === rank).length;
        return (
          <span key={rank} data-rank={rank}>
            {text({ cards: cardsText }).cards.index(rank)}
            {count > 1 && <sup>×{count}</sup>}{" "}
          </span>
        );
      })}
    </span>
  );
}
