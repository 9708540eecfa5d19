import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { MemberView } from "../../client/index.ts";
import { club } from "../../text/en/page/club.ts";
import { clubOrganising } from "../../text/en/page/club-organising.ts";
import { text } from "../platform/language.ts";
import { muted, setMuted } from "../player/muted.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Switch, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { Portrait } from "../ui/portrait.tsx";
import { Action, Problem, StoredSwitch, useAction, useAnswer } from "./action.tsx";
import { MergeByHand } from "./merges.tsx";
import { Named, useShortlist } from "./people.tsx";
import type { VisitProps } from "./visit.ts";

interface MemberProps extends VisitProps {
  member: MemberView;
}

export function MemberCard({ visit, member, onClose }: MemberProps & { onClose(): void }): JSX.Element {
  const t = text({ club }).club;
  const { id, name, portrait, rating, provisional, games, organiser } = member;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="club-person">
        <Portrait animal={portrait} name={name} />
        <p>
          <b class="display">{rating}</b> {provisional && t.provisional}
          <br />
          <small>{[t.ratedGames(games), ...(organiser ? [t.organiser] : [])].join(" · ")}</small>
        </p>
      </div>
      {visit.state.open && id !== visit.state.me && (
        <Switch {...t.mute} checked={muted.value.includes(id)} onChange={(on) => setMuted(member, on)} />
      )}
      {visit.self?.organiser && (
        <Fold title={t.organise}>
          <MemberTools visit={visit} member={member} />
        </Fold>
      )}
      <h3>{t.headToHead}</h3>
      <Rivals visit={visit} member={member} />
    </Dialog>
  );
}

function Rivals({ visit, member }: MemberProps): JSX.Element {
  const t = text({ club }).club;
  const [answer, problem] = useAnswer(
    () => visit.club.headToHead(member.id),
    `${member.games}/${visit.state.merges.length}`,
  );
  const rivals = answer?.toSorted((one, other) => other.games - one.games) ?? [];
  const [shown, more] = useShortlist(rivals, 8, ({ rival }) => rival === visit.state.me);
  if (!answer) return <Problem text={problem} />;
  if (rivals.length === 0) return <p>{t.noRivals}</p>;
  return (
    <>
      <table class="ranking">
        <thead>
          <tr>
            {t.rivalColumns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ rival, games, won, lost }) => (
            <tr key={rival} aria-current={rival === visit.state.me}>
              <th scope="row">
                <Named person={visit.person(rival)} />
              </th>
              <td>{games}</td>
              <td>{won}</td>
              <td>{lost}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}

function MemberTools({ visit, member }: MemberProps): JSX.Element {
  const { club, state } = visit;
  const { id, name, organiser } = member;
  const t = text({ clubOrganising }).clubOrganising;
  const [typed, setTyped] = useState(name);
  const { act, dialogs } = useAction();
  function rename(event: Event): void {
    event.preventDefault();
    act(() => club.renameMember(id, typed));
  }
  return (
    <>
      <form class="buttons" onSubmit={rename}>
        <TextField label={t.nameInClub} value={typed} onInput={setTyped} />
        <button type="submit" class="button">
          {t.rename}
        </button>
      </form>
      <MergeByHand visit={visit} member={member} />
      {id === state.me ? (
        <Action label={t.stepDown} warning={t.stepDownText} run={() => club.setOrganiser(id, false)} />
      ) : (
        <>
          <StoredSwitch {...t.organiser} checked={organiser} store={(on) => club.setOrganiser(id, on)} />
          <Action label={t.remove} warning={t.removeText(name)} run={() => club.removeMember(id)} />
        </>
      )}
      {dialogs}
    </>
  );
}
