import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Card, rankOf } from "../../rules/cards.ts";
import { groupHand } from "../../rules/explain.ts";
import { seatsFrom } from "../../rules/facts.ts";
import { type GameRecord, replayRecord } from "../../rules/record/record.ts";
import { openHands } from "../../rules/view.ts";
import { awaitsViewer, endingOf, seatOnTurn, type TableState } from "../../table/table.ts";
import { common } from "../../text/en/page/common.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { narration } from "../../text/en/shared/narration.ts";
import type { Who } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { useBusyTab } from "../push/busy-tab.ts";
import { clearAnnouncements } from "../ui/announcer.tsx";
import { useKeptFocus, useTitle } from "../ui/focus.ts";
import { Picture } from "../ui/picture.tsx";
import { labelOf } from "../ui/player-names.ts";
import { portraitsOf } from "../ui/portrait.tsx";
import { promptFor } from "./describe.ts";
import { TableElements, TableElementsContext } from "./elements.ts";
import { Hand } from "./hand.tsx";
import { Middle } from "./middle.tsx";
import { MoveLog } from "./move-log.tsx";
import { OpenHand } from "./open-hand.tsx";
import { Prompt } from "./prompt.tsx";
import { Result } from "./result.tsx";
import { Seat } from "./seat.tsx";
import { type MenuItem, TableBar } from "./table-bar.tsx";
import { Target } from "./target.tsx";
import { useFinale } from "./use-finale.ts";
import { type MoveSource, useMoveInput, useTableKeys } from "./use-move-input.ts";
import { useDealt, useTableEffects } from "./use-table-effects.ts";
import { type Tip, useTableTip } from "./use-table-tip.tsx";
import { useWakeLock } from "./use-wake-lock.ts";
import "./table-screen.css";
import "./table-landscape.css";

interface TableScreenProps extends MoveSource {
  state: TableState;
  /** Once the game is over. It gives the moves of a settled game, and the hands that were left. */
  record?: GameRecord | null;
  who: Who;
  title: string;
  tags?: string[];
  menu?: MenuItem[];
  tip?: Tip | null;
  /** Buttons beside the viewer's own seat. */
  tools?: ComponentChildren;
  /** What stands in place of the hand when the viewer has none. */
  cover?: ComponentChildren;
  /** The cover has a slider, which takes the prompt's place. */
  handOver?: boolean;
  /** What the result offers. */
  afterwards: ComponentChildren;
  seatExtra?(seat: number): ComponentChildren;
  children?: ComponentChildren;
}

/** Where one, two or three rivals sit, in the order of play. */
const PLACES = [["top"], ["left", "right"], ["left", "top", "right"]];

const cardsLeftIn = (record: GameRecord): Card[][] =>
  openHands(replayRecord(record)).map(({ hand, stock }) => [...hand, ...stock]);

/** Draws a view and offers its legal moves. It does not know whether its table is local or online. */
export function TableScreen(props: TableScreenProps): JSX.Element {
  const t = text({ common, narration, tableScreen });
  const { record, who } = props;
  const { shown: state, stage } = useFinale(props.state, record);
  const { view, seats, pending, result } = state;
  const dealt = useDealt(state);
  const playing = stage === "play";
  const groups = useMemo(() => {
    if (playing && !pending) return groupHand(view);
    return groupHand({ ...view, turn: null, hand: view.hand.filter((card) => card !== pending?.card) });
  }, [view, pending]);
  const left = useMemo(() => (result && record ? cardsLeftIn(record) : null), [result && record && view]);
  const myTurn = playing && awaitsViewer(state);
  const ending = endingOf(props.state);
  const prompt = playing && dealt && !pending ? promptFor(view, who) : "";
  const [elements] = useState(() => new TableElements());
  const noteLaying = useTableEffects(elements, dealt ? state : null, who, prompt);
  const input = useMoveInput(elements, props.state, groups, who, props, noteLaying);
  const tip = useTableTip(props.state, props.tip, props.manual);

  // Between two hands on a shared device, the table stays turned to the last person who looked.
  const facing = useRef(0);
  facing.current = view.seat ?? facing.current % seats.length;
  const [, ...rivals] = seatsFrom(facing.current, seats.length);

  useEffect(() => clearAnnouncements, []);
  useWakeLock(playing);
  useBusyTab(playing);
  useTitle(myTurn ? `● ${t.tableScreen.yourTurn} · ${t.common.title}` : t.common.title);
  useTableKeys(elements, input, view, who);

  const animals = portraitsOf(seats);
  const drawSeat = (seat: number, place?: string): JSX.Element => (
    <Seat
      key={seat}
      view={view}
      seat={seat}
      player={seats[seat]}
      animal={animals[seat]}
      label={labelOf(who(seat))}
      onTurn={playing && seatOnTurn(state) === seat}
      won={state.result?.winner === seat}
      compact={!place}
      place={place}
      left={left?.[seat]}
      target={
        input.aiming?.explanation.legal &&
        input.aiming.explanation.targets.includes(seat) && (
          <Target
            view={view}
            seat={seat}
            name={who(seat).name}
            suggested={seat === tip?.move?.target}
            onFire={() => input.fire(seat)}
          />
        )
      }
    >
      {props.seatExtra?.(seat)}
    </Seat>
  );
  return (
    <TableElementsContext.Provider value={elements}>
      <main
        class="table"
        data-moves={view.history.length}
        data-stage={stage}
        data-dealt={dealt}
        data-rivals={rivals.length}
        ref={useKeptFocus('[data-stage="result"] #result', ".cover h2", ".hand")}
      >
        <div class="cloth" />
        <Picture name="firework-red" class="ornament" />
        <Picture name="firework-teal" class="ornament" />
        <TableBar title={props.title} tags={props.tags ?? []} view={view} who={who} menu={props.menu ?? []} />
        <ul class="rivals">{rivals.map((seat, index) => drawSeat(seat, PLACES[rivals.length - 1][index]))}</ul>
        <div class="centre">
          <Middle view={dealt ? view : { ...view, pile: [] }} laying={pending?.card} />
        </div>
        <div class="talk">
          {stage === "run-out" ? <p>{t.narration.settling}</p> : dealt && <MoveLog view={view} who={who} limit={1} />}
          {tip && (
            <p class="tip">
              <span>{tip.text}</span> {tip.action}
            </p>
          )}
        </div>
        <Prompt
          line={ending && result ? t.narration.ending(ending, who).heading : props.handOver ? "" : prompt}
          urgent={result !== null || view.legalMoves.length > 0}
          input={input}
        />
        {view.seat === null || result ? (
          <div class="cover">
            {result ? <OpenHand cards={left?.[facing.current] ?? view.hand} /> : playing && props.cover}
          </div>
        ) : (
          <Hand
            groups={dealt ? groups : []}
            onTurn={myTurn}
            suggested={tip?.move ? rankOf(tip.move.card) : undefined}
            who={who}
            input={input}
          />
        )}
        <ul class="mine">{drawSeat(facing.current)}</ul>
        <div class="tools">{playing && dealt && props.tools}</div>
        {ending && (
          <Result state={props.state} ending={ending} who={who} hidden={stage !== "result"}>
            {props.afterwards}
          </Result>
        )}
        {props.children}
      </main>
    </TableElementsContext.Provider>
  );
}
