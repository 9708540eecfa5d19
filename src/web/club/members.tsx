import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { club } from "../../text/en/page/club.ts";
import { text } from "../platform/language.ts";
import { TextField } from "../ui/fields.tsx";
import { ClubPage } from "./club-page.tsx";
import { MemberCard } from "./member-card.tsx";
import { Named, useShortlist } from "./people.tsx";
import type { VisitProps } from "./visit.ts";

const FIRST_ROWS = 20;

const folded = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}|\s/gu, "")
    .toLowerCase();

/** Every member by rating, each of whom opens their card. */
export function Members({ visit }: VisitProps): JSX.Element {
  const t = text({ club }).club;
  const { members, me } = visit.state;
  const [typed, setTyped] = useState("");
  const [chosen, setChosen] = useState<string | null>(null);
  const sought = folded(typed);
  const found = sought ? members.filter(({ name }) => folded(name).includes(sought)) : members;
  const [shown, more] = useShortlist(found, FIRST_ROWS, ({ id }) => id === me);
  const opened = members.find(({ id }) => id === chosen);
  return (
    <ClubPage visit={visit} title={t.ratings}>
      {(members.length > FIRST_ROWS || typed) && <TextField label={t.search} value={typed} onInput={setTyped} />}
      <section class="panel">
        <h2 class="band">{t.members(members.length)}</h2>
        <table class="ranking">
          <thead>
            <tr>
              <th colSpan={2}>{t.columns.player}</th>
              <th class="minor">{t.columns.games}</th>
              <th>{t.columns.rating}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((member) => (
              <tr key={member.id} aria-current={member.id === me}>
                <td class="place">{!member.provisional && members.indexOf(member) + 1}</td>
                <th scope="row">
                  <button type="button" class="link" data-here={member.here} onClick={() => setChosen(member.id)}>
                    <Named person={member} />
                  </button>
                </th>
                <td class="minor">{member.games}</td>
                <td class="figure">
                  {member.rating}
                  {member.provisional && <abbr title={t.provisional}>?</abbr>}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {found.length === 0 && <p role="status">{t.nobodyFound}</p>}
        {more}
        <small>{t.ratingRule}</small>
      </section>
      {opened && <MemberCard visit={visit} member={opened} onClose={() => setChosen(null)} />}
    </ClubPage>
  );
}
