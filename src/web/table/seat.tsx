import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { type Card, rankOf } from "../../rules/cards.ts";
import type { View } from "../../rules/view.ts";
import type { SeatState } from "../../table/table.ts";
import { words } from "../platform/language.ts";
import { memoryAid } from "../platform/settings.ts";
import { rankIndex } from "../ui/card-names.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { TableElementsContext } from "./elements.ts";
import "./seat.css";

/** With this many cards or fewer, a player is shown as about to go out. */
const NEARLY_OUT = 2;
const MAX_BACKS = 14;

interface SeatProps {
  view: View;
  seat: number;
  player: SeatState;
  label: string;
  onTurn: boolean;
  children?: ComponentChildren;
}

export function Seat({ view, seat, player, label, onTurn, children }: SeatProps): JSX.Element {
  const t = words();
  const elements = useContext(TableElementsContext);
  const { handCount, stockCount } = view.seats[seat];
  const left = handCount + stockCount;
  const known = view.known[seat];
  const knownHand = seat === view.seat ? [] : known.hand;
  // A blast stays marked on its target until the table has been round once, or the next one comes.
  const blast = view.history.slice(-view.seats.length).findLast((move) => move.blast)?.blast;
  return (
    <li class="seat" data-seat={seat} aria-current={onTurn} ref={elements?.ref(`seat ${seat}`)}>
      <span class="seat-name">
        <b title={label}>{label}</b>
        {(player.resigned || player.bot) && <small>{player.bot ? t.levels[player.bot] : t.gaveUp}</small>}
      </span>
      <span class="counts">
        <Count seat={seat} kind="hand" icon="fan" count={handCount} />
        <Count seat={seat} kind="stock" icon="stack" count={stockCount} />
      </span>
      {seat !== view.seat && (
        <span class="backs" style={{ "--count": Math.min(handCount, MAX_BACKS) }}>
          {Array.from({ length: Math.min(handCount, MAX_BACKS) }, (_, index) => (
            <i key={index} style={{ "--index": index }} />
          ))}
        </span>
      )}
      {view.winner === null && left <= NEARLY_OUT ? (
        <em class="flag">{t.nearlyOut(left)}</em>
      ) : (
        blast?.target === seat && (
          <em class="flag hit" aria-hidden="true">
            <Icon name="spark" />+{blast.count}
          </em>
        )
      )}
      {memoryAid.value && knownHand.length + known.stock.length > 0 && (
        <span class="known" title={t.known}>
          <Known kind="hand" icon="fan" cards={knownHand} />
          <Known kind="stock" icon="stack" cards={known.stock} />
        </span>
      )}
      {children}
    </li>
  );
}

interface HeapProps {
  kind: "hand" | "stock";
  icon: IconName;
}

function Count({ seat, kind, icon, count }: HeapProps & { seat: number; count: number }): JSX.Element {
  const elements = useContext(TableElementsContext);
  return (
    <span class="count" data-heap={kind} data-empty={count === 0} ref={elements?.ref(`${kind} of ${seat}`)}>
      <Icon name={icon} />
      <b>{count}</b> <small>{words()[kind]}</small>
    </span>
  );
}

function Known({ kind, icon, cards }: HeapProps & { cards: Card[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  const ranks = cards.map(rankOf);
  return (
    <span>
      <Icon name={icon} />
      <span class="unseen">{`${words().known}, ${words()[kind]}: `}</span>
      {[...new Set(ranks)].map((rank) => {
        const count = ranks.filter((other) => other === rank).length;
        return (
          <span key={rank} data-rank={rank}>
            {rankIndex(rank)}
            {count > 1 && <sup>×{count}</sup>}{" "}
          </span>
        );
      })}
    </span>
  );
}
