import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { rankOf } from "../../rules/cards.ts";
import { groupHand } from "../../rules/explain.ts";
import { seatsFrom } from "../../rules/facts.ts";
import type { Move } from "../../rules/moves.ts";
import { awaitsViewer, endingOf, seatOnTurn } from "../../table/standing.ts";
import type { TableState } from "../../table/table.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { hasSeenDeckEnd } from "../platform/settings.ts";
import { announce, clearAnnouncements } from "../ui/announcer.tsx";
import { IconButton } from "../ui/button.tsx";
import { useKeptFocus, useTitle } from "../ui/focus.ts";
import { labelOf } from "../ui/player-names.ts";
import { admitKey } from "../ui/stray-press.ts";
import { rankOfKey, useKeys } from "../ui/use-keys.ts";
import { describeTable, promptFor } from "./describe.ts";
import { TableElements, TableElementsContext } from "./elements.ts";
import { Hand } from "./hand.tsx";
import { Middle } from "./middle.tsx";
import { MoveLog } from "./move-log.tsx";
import { Result } from "./result.tsx";
import { Seat } from "./seat.tsx";
import { type MenuItem, TableBar } from "./table-bar.tsx";
import { TargetPicker } from "./target-picker.tsx";
import { type MoveSource, useMoveInput } from "./use-move-input.ts";
import { useTableEffects } from "./use-table-effects.ts";
import { useWakeLock } from "./use-wake-lock.ts";
import "./table-screen.css";

/** A line of advice at the table, and the move that it points to. */
export interface Tip {
  text: string;
  move?: Move | null;
  action?: ComponentChildren;
}

interface TableScreenProps extends MoveSource {
  state: TableState;
  who: Who;
  title: string;
  tags?: string[];
  menu?: MenuItem[];
  tip?: Tip | null;
  /** Buttons beside the viewer's own seat. */
  tools?: ComponentChildren;
  /** What stands in place of the hand when the viewer has none. */
  cover?: ComponentChildren;
  /** What the result offers. */
  afterwards: ComponentChildren;
  seatExtra?(seat: number): ComponentChildren;
  children?: ComponentChildren;
}

/** Where table-screen.css gives the log a sidebar. Elsewhere two lines show, and the log button has them all. */
const sidebar = matchMedia(CUSTOM_MEDIA["--desktop"]);

/** Draws a view and offers its legal moves. It does not know whether its table is local or online. */
export function TableScreen(props: TableScreenProps): JSX.Element {
  const t = text();
  const { state, who } = props;
  const { view, seats, pending, result } = state;
  const groups = useMemo(() => {
    if (!pending) return groupHand(view);
    return groupHand({ ...view, turn: null, hand: view.hand.filter((card) => card !== pending.card) });
  }, [view, pending]);
  const myTurn = awaitsViewer(state);
  const ending = endingOf(state);
  const prompt = pending || result ? "" : promptFor(view, who);
  const [elements] = useState(() => new TableElements());
  const noteLaying = useTableEffects(elements, state, who, prompt);
  const moves = useMoveInput(elements, state, groups, who, props, noteLaying);

  // Between two hands on a shared device, the table stays turned to the last person who looked.
  const facing = useRef(0);
  facing.current = view.seat ?? facing.current % seats.length;
  const clockwise = seatsFrom(facing.current, seats.length);

  const explainDeckEnd = view.deckCount === 0 && !hasSeenDeckEnd.value;
  const understood = (): void => hasSeenDeckEnd.set(true);
  const deckEnd: Tip = {
    text: t.tableScreen.deckEnd,
    action: <IconButton icon="close" label={t.tableScreen.gotIt} onClick={understood} />,
  };
  const tip = props.tip ?? (explainDeckEnd ? deckEnd : null);
  useEffect(() => void (explainDeckEnd && result && understood()), [result]);
  useEffect(() => void (tip && announce(tip.text)), [tip?.text]);
  useEffect(() => clearAnnouncements, []);
  useWakeLock(!result);
  useTitle(myTurn ? `● ${t.tableScreen.yourTurn} · ${t.common.title}` : t.common.title);
  useKeys((key, latin, event) => {
    const rank = rankOfKey(key) ?? rankOfKey(latin);
    if (rank && admitKey(event, elements.get(`rank ${rank}`))) moves.pick(rank);
    else if (latin === "s") announce(describeTable(view, who));
    return rank !== undefined || latin === "s";
  });

  const drawSeat = (seat: number): JSX.Element => (
    <Seat
      key={seat}
      view={view}
      seat={seat}
      player={seats[seat]}
      label={labelOf(who(seat))}
      onTurn={seatOnTurn(state) === seat}
    >
      {props.seatExtra?.(seat)}
    </Seat>
  );
  const aimed = moves.aiming?.explanation;
  return (
    <TableElementsContext.Provider value={elements}>
      <main
        class="table"
        data-moves={view.history.length}
        data-over={result !== null}
        ref={useKeptFocus("#result", ".cover h2", ".hand")}
      >
        <TableBar title={props.title} tags={props.tags ?? []} view={view} who={who} menu={props.menu ?? []} />
        <ul class="rivals">{clockwise.slice(1).map(drawSeat)}</ul>
        <Middle view={view} laying={pending?.card} />
        <div class="talk" data-tip={Boolean(tip)}>
          {tip && (
            <p class="tip">
              {tip.text} {tip.action}
            </p>
          )}
          <MoveLog view={view} who={who} limit={sidebar.matches ? 24 : 2} />
        </div>
        <div class="mine">
          <ul>{drawSeat(facing.current)}</ul>
          {!result && props.tools}
        </div>
        <p class="prompt" data-mood={moves.refusal ? "refused" : view.legalMoves.length > 0 ? "go" : "wait"}>
          {moves.refusal ?? prompt}
        </p>
        {view.seat === null || result ? (
          <div class="cover">{!result && props.cover}</div>
        ) : (
          <Hand
            groups={groups}
            onTurn={myTurn}
            suggested={tip?.move ? rankOf(tip.move.card) : undefined}
            who={who}
            onPick={({ rank }) => moves.pick(rank)}
          />
        )}
        {ending && (
          <Result state={state} ending={ending} who={who}>
            {props.afterwards}
          </Result>
        )}
        {aimed?.legal && (
          <TargetPicker
            view={view}
            targets={clockwise.filter((seat) => aimed.targets.includes(seat))}
            sends={aimed.sends}
            suggested={tip?.move?.target}
            who={who}
            onPick={moves.fire}
            onClose={moves.stopAiming}
          />
        )}
        {props.children}
      </main>
    </TableElementsContext.Provider>
  );
}
