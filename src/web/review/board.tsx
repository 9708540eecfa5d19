import type { ComponentChildren, JSX } from "preact";
import type { Card } from "../../rules/cards.ts";
import { holdingsSeen, seatsFrom } from "../../rules/facts.ts";
import type { Game } from "../../rules/game.ts";
import { openHands, viewFor } from "../../rules/view.ts";
import type { SeatState } from "../../table/table.ts";
import type { Who } from "../../text/types.ts";
import { Middle } from "../table/middle.tsx";
import { Seat } from "../table/seat.tsx";
import { CardFace } from "../ui/card.tsx";
import { Icon, type IconName } from "../ui/icon.tsx";
import { labelOf } from "../ui/player-names.ts";
import { portraitsOf } from "../ui/portrait.tsx";
import "../ui/cloth-panel.css";
import "./board.css";

interface BoardProps {
  game: Game;
  seats: SeatState[];
  /** Whose eyes to look through, or null for all hands open. */
  eyes: number | null;
  /** The seat that comes last, nearest to the reader. */
  facing: number;
  who: Who;
  /** Once the game on show is over. */
  winner?: number | null;
  /** The hand of `eyes`, where it can be played. */
  children?: ComponentChildren;
}

export function Board({ game, seats, eyes, facing, who, winner, children }: BoardProps): JSX.Element {
  const view = viewFor(game, eyes);
  const holdings = eyes === null ? openHands(game) : holdingsSeen(view);
  const animals = portraitsOf(seats);
  const inOrder = seatsFrom(facing + 1, seats.length);
  return (
    <div class="board cloth-panel">
      <Middle view={view} />
      <ul>
        {inOrder.map((seat) => (
          <Seat
            key={seat}
            view={view}
            seat={seat}
            player={seats[seat]}
            label={labelOf(who(seat))}
            animal={animals[seat]}
            compact
            onTurn={view.turn === seat}
            won={winner === seat}
          >
            <span class="holding">
              {!(children && seat === eyes) && (
                <Heap icon="fan" cards={holdings[seat].hand} count={view.seats[seat].handCount} />
              )}
              <Heap icon="stack" cards={holdings[seat].stock} count={view.seats[seat].stockCount} />
            </span>
          </Seat>
        ))}
      </ul>
      {children}
    </div>
  );
}

function Heap({ icon, cards, count }: { icon: IconName; cards: Card[]; count: number }): JSX.Element | null {
  if (count === 0) return null;
  return (
    <span class="open-heap">
      <Icon name={icon} />
      <span class="card-row">
        {Array.from({ length: count }, (_, index) => (
          <CardFace largeIndex key={cards[index] ?? index} card={cards[index]} />
        ))}
      </span>
    </span>
  );
}
