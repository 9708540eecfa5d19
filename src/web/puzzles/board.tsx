import type { JSX, Ref } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { shownDeck } from "../../puzzles/attempt.ts";
import { type Card, rankOf } from "../../rules/cards.ts";
import { groupHand } from "../../rules/explain.ts";
import { seatsFrom } from "../../rules/facts.ts";
import { openHands, viewFor } from "../../rules/view.ts";
import type { Player, TableState } from "../../table/table.ts";
import { puzzles } from "../../text/en/page/puzzles.ts";
import { text } from "../platform/language.ts";
import { describeMove, promptFor } from "../table/describe.ts";
import { TableElements, TableElementsContext } from "../table/elements.ts";
import { Hand } from "../table/hand.tsx";
import { Middle } from "../table/middle.tsx";
import { OpenHand } from "../table/open-hand.tsx";
import { Prompt } from "../table/prompt.tsx";
import { Target } from "../table/target.tsx";
import { useMoveInput, useTableKeys } from "../table/use-move-input.ts";
import { useTableEffects } from "../table/use-table-effects.ts";
import { clearAnnouncements } from "../ui/announcer.tsx";
import { CardFace } from "../ui/card.tsx";
import { whoIs } from "../ui/player-names.ts";
import { Portrait, portraitsOf } from "../ui/portrait.tsx";
import type { RunControl } from "./use-run.ts";
import "../ui/cloth-panel.css";
import "./board.css";

/** A table with every card face up. The hand is the real table's, and so is all that a press on it does. */
export function Board({ control, players }: { control: RunControl; players: Player[] }): JSX.Element {
  const t = text({ puzzles }).puzzles;
  const { run, play, hint } = control;
  const shown = run.line[run.at];
  const { game, seat } = shown;
  const who = whoIs(players, seat);
  const state = useMemo((): TableState => {
    const view = viewFor(game, seat);
    return {
      seats: players.map((player) => ({ ...player, score: 0, resigned: false })),
      round: 1,
      view: play ? view : { ...view, legalMoves: [] },
      // Only the solver's own win is cheered.
      result: view.winner !== null && run.kind === "solved" ? { winner: view.winner } : null,
      pending: null,
    };
  }, [game, play === null]);
  const { view } = state;
  const groups = useMemo(() => groupHand(play ? view : { ...view, turn: null }), [view]);
  const holdings = openHands(game);
  const deck = shownDeck(shown);
  const last = view.history.at(-1);
  const line = play ? promptFor(view, who) : run.at > 0 && last ? describeMove(last, who) : "";
  const [elements] = useState(() => new TableElements());
  const noteLaying = useTableEffects(elements, state, who, line, { playsOut: false });
  const live = useMoveInput(
    elements,
    state,
    groups,
    who,
    { play: async (move) => play?.(move), manual: true },
    noteLaying,
  );
  const input = play ? live : { ...live, pick() {}, drag: () => ({ onStart() {}, onDrop() {}, onCancel() {} }) };
  useTableKeys(elements, input, view, who);
  useEffect(() => clearAnnouncements, []);

  const animals = portraitsOf(players);
  const aimed = input.aiming?.explanation;
  const [, ...rivals] = seatsFrom(seat, players.length);
  const stockOf = (owner: number, name: string): JSX.Element => (
    <OpenCards
      label={`${name} ${holdings[owner].stock.length}`}
      cards={holdings[owner].stock}
      place={elements.ref(`stock of ${owner}`)}
    />
  );
  return (
    <TableElementsContext.Provider value={elements}>
      <div class="puzzle-board cloth-panel" data-rivals={rivals.length} data-watching={!play}>
        <ul class="open-seats">
          {rivals.map((rival) => (
            <li key={rival} data-seat={rival} aria-current={view.turn === rival} ref={elements.ref(`seat ${rival}`)}>
              <span class="owner">
                <Portrait animal={animals[rival]} name={who(rival).name} />
                <b>{who(rival).name}</b>
              </span>
              <div
                class="holding"
                style={{ "--all": countShown(holdings[rival].hand) + countShown(holdings[rival].stock) }}
              >
                <OpenCards
                  label={`${t.hand} ${holdings[rival].hand.length}`}
                  cards={holdings[rival].hand}
                  place={elements.ref(`hand of ${rival}`)}
                />
                {view.winner === rival && <span class="stamp">{t.out}</span>}
                {stockOf(rival, t.stock)}
              </div>
              {aimed?.legal && aimed.targets.includes(rival) && (
                <Target
                  view={view}
                  seat={rival}
                  name={who(rival).name}
                  suggested={rival === hint?.target}
                  onFire={() => input.fire(rival)}
                />
              )}
            </li>
          ))}
        </ul>
        <div class="centre">
          <Middle view={view} />
        </div>
        <div class="to-come" ref={elements.ref(`seat ${seat}`)}>
          {deck.length > 0 && <OpenCards label={t.deck} cards={deck} ordered />}
          {stockOf(seat, t.yourStock)}
        </div>
        <Prompt line={line} urgent={play !== null} input={input} />
        <div class="own-hand" ref={elements.ref(`hand of ${seat}`)}>
          <Hand
            groups={groups}
            onTurn={play !== null}
            suggested={hint ? rankOf(hint.card) : undefined}
            who={who}
            input={input}
          />
          {view.winner === seat && <span class="stamp">{t.out}</span>}
        </div>
      </div>
    </TableElementsContext.Provider>
  );
}

/** Up to this many lie side by side. More are grouped by rank. */
const MOST_UNGROUPED = 6;

const countShown = (cards: Card[]): number =>
  cards.length <= MOST_UNGROUPED ? cards.length : new Set(cards.map(rankOf)).size;

interface OpenCardsProps {
  label: string;
  cards: Card[];
  /** Their order matters, so they are never grouped. */
  ordered?: boolean;
  /** For the cards that fly to and from them. */
  place?: Ref<HTMLDivElement>;
}

/** A hand, a stock or the top of the deck, face up under its name. */
function OpenCards({ label, cards, ordered, place }: OpenCardsProps): JSX.Element {
  return (
    <div class="open-cards" style={{ "--count": countShown(cards) }} ref={place}>
      <span class="caption">{label}</span>
      {ordered || cards.length <= MOST_UNGROUPED ? (
        <span class="open-hand">
          {cards.map((card) => (
            <span key={card}>
              <CardFace card={card} largeIndex />
            </span>
          ))}
        </span>
      ) : (
        <OpenHand cards={cards} />
      )}
    </div>
  );
}
