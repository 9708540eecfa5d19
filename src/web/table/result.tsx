import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableState } from "../../table/table.ts";
import { words } from "../platform/language.ts";
import { labelOf, type Who } from "../ui/player-names.ts";
import { endingOf } from "./describe.ts";
import "./result.css";

interface ResultProps {
  state: TableState;
  who: Who;
  children: ComponentChildren;
}

export function Result({ state, who, children }: ResultProps): JSX.Element {
  const { result, seats, view } = state;
  const ending = endingOf(state, who);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const winner = result?.winner ?? null;
  return (
    <section class="result" aria-labelledby="result">
      <h2 id="result" tabIndex={-1} ref={heading}>
        {ending.heading}
      </h2>
      {ending.reason && <p>{ending.reason}</p>}
      <table>
        <thead>
          <tr>
            {words().scoreColumns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map(({ name, score, resigned }, seat) => (
            <tr key={name} data-seat={seat} data-won={seat === winner}>
              <th scope="row">
                {labelOf(who(seat))} {resigned && <small>{words().gaveUp}</small>}
              </th>
              <td>{view.seats[seat].handCount + view.seats[seat].stockCount}</td>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="result-actions">{children}</div>
    </section>
  );
}
