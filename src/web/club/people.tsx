import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView } from "../../client/index.ts";
import { club } from "../../text/en/page/club.ts";
import { text } from "../platform/language.ts";
import { Button } from "../ui/button.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { MergeRequests } from "./merges.tsx";
import type { Person, Visit, VisitProps } from "./visit.ts";
import "../ui/cloth-panel.css";
import "./people.css";

const MOST_FACES = 12;

/** A portrait with its name beside it. */
export function Named({ person: { name, portrait } }: { person: Person }): JSX.Element {
  return (
    <span class="named">
      <Portrait animal={portrait} name={name} />
      <bdi>{name}</bdi>
    </span>
  );
}

/** A portrait over its name plate. */
export function Face({ person: { name, portrait } }: { person: Person }): JSX.Element {
  return (
    <span class="club-face">
      <Portrait animal={portrait} name={name} />
      <bdi>{name}</bdi>
    </span>
  );
}

export const peopleHere = ({ state }: Visit): MemberView[] => state.members.filter(({ here }) => here);

/** Who is here, below any of them who say that they have been here before. */
export function HereNow({ visit }: VisitProps): JSX.Element {
  const t = text({ club });
  const here = peopleHere(visit).sort((one, other) => +(other === visit.self) - +(one === visit.self));
  const shown = here.length > MOST_FACES ? here.slice(0, MOST_FACES - 1) : here;
  return (
    <>
      <MergeRequests visit={visit} />
      <section class="cloth-panel club-cloth">
        <h2>{t.club.here(here.length)}</h2>
        <ul class="club-faces">
          {shown.map((member) => (
            <li key={member.id}>
              <Face person={member} />
            </li>
          ))}
          {shown.length < here.length && (
            <li>
              <a class="more-faces display" href={visit.href("members")}>
                {t.club.andMore(here.length - shown.length)}
              </a>
            </li>
          )}
        </ul>
      </section>
    </>
  );
}

const STEP = 50;

/** The top of a list that may hold thousands, with the reader's own rows, and a button that lengthens it. */
export function useShortlist<Row>(
  rows: readonly Row[],
  first: number,
  isMine: (row: Row) => boolean = () => false,
): [shown: Row[], more: ComponentChildren] {
  const [most, setMost] = useState(first);
  const shown = rows.filter((row, index) => index < most || isMine(row));
  const more = <Button onClick={() => setMost(most + STEP)}>{text({ club }).club.more}</Button>;
  return [shown, shown.length < rows.length && more];
}
