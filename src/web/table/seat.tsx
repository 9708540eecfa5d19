import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { type Card, rankOf } from "../../rules/cards.ts";
import { cardsLeft, isNearlyOut, recentBlast } from "../../rules/facts.ts";
import type { View } from "../../rules/view.ts";
import type { SeatState } from "../../table/table.ts";
import { text } from "../platform/language.ts";
import { memoryAid } from "../platform/settings.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { TableElementsContext } from "./elements.ts";
import "./seat.css";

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
  const t = text();
  const elements = useContext(TableElementsContext);
  const { handCount, stockCount } = view.seats[seat];
  const known = view.known[seat];
  const knownHand = seat === view.seat ? [] : known.hand;
  const blast = recentBlast(view);
  return (
    <li class="seat" data-seat={seat} aria-current={onTurn} ref={elements?.ref(`seat ${seat}`)}>
      <span class="seat-name">
        <b title={label}>{label}</b>
        {(player.resigned || player.bot) && <small>{player.bot ? t.levels[player.bot] : t.tableScreen.gaveUp}</small>}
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
      {isNearlyOut(view, seat) ? (
        <em class="flag">{t.table.nearlyOut(cardsLeft(view, seat))}</em>
      ) : (
        blast?.target === seat && (
          <em class="flag hit" aria-hidden="true">
            <Icon name="spark" />+{blast.count}
          </em>
        )
      )}
      {memoryAid.value && knownHand.length + known.stock.length > 0 && (
        <span class="known" title={t.tableScreen.known}>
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
      <b>{count}</b> <small>{text().tableScreen[kind]}</small>
    </span>
  );
}

function Known({ kind, icon, cards }: HeapProps & { cards: Card[] }): JSX.Element | null {
  if (cards.length === 0) return null;
  const ranks = cards.map(rankOf);
  return (
    <span>
      <Icon name={icon} />
      <span class="unseen">{`${text().tableScreen.known}, ${text().tableScreen[kind]}: `}</span>
      {[...new Set(ranks)].map((rank) => {
        const count = ranks.filter((other) => other === rank).length;
        return (
          <span key={rank} data-rank={rank}>
            {text().cards.index(rank)}
            {count > 1 && <sup>×{count}</sup>}{" "}
          </span>
        );
      })}
    </span>
  );
}
