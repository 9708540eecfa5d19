import type { JSX } from "preact";
import type { RankedStanding } from "../../client/index.ts";
import { club } from "../../text/en/page/club.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { text } from "../platform/language.ts";
import { Face, Named, useShortlist } from "./people.tsx";
import type { Visit, VisitProps } from "./visit.ts";
import "./standings.css";

const MOST_STEPS = 5;

const longestWord = (name: string): number => Math.max(...name.split(" ").map((word) => [...word].length));

interface StandingsProps extends VisitProps {
  standings: RankedStanding[];
}

export function StandingsTable({ visit, standings, mine }: StandingsProps & { mine?: Visit["isMe"] }): JSX.Element {
  const { columns } = text({ club }).club;
  return (
    <table class="ranking">
      <thead>
        <tr>
          <th colSpan={2}>{columns.player}</th>
          <th class="minor">{columns.games}</th>
          <th>{columns.points}</th>
        </tr>
      </thead>
      <tbody>
        {standings.map(({ id, place, games, points }) => (
          <tr key={id} aria-current={mine?.(id) ?? false}>
            <td class="place">{place}</td>
            <th scope="row">
              <Named person={visit.person(id)} />
            </th>
            <td class="minor">{games}</td>
            <td class="figure">{points}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ visit, standings }: StandingsProps): JSX.Element {
  const [shown, more] = useShortlist(standings, 10, ({ id }) => visit.isMe(id));
  return (
    <>
      <StandingsTable visit={visit} standings={shown} mine={visit.isMe} />
      {more}
    </>
  );
}

export function StandingsPanel(props: StandingsProps): JSX.Element {
  const t = text({ club });
  return (
    <section class="panel">
      <h2 class="band">{t.club.standings}</h2>
      <Standings {...props} />
      <small>{t.club.pointsRule}</small>
    </section>
  );
}

/** Those who share a place stand equally high. A tie can make it wider than three. */
export function Podium({ visit, standings, title }: StandingsProps & { title: string }): JSX.Element {
  const t = text({ club, clubRounds });
  const placed = standings.filter(({ place, games }) => place <= 3 && games > 0);
  return (
    <section class="cloth-panel club-cloth podium">
      <h2>{title}</h2>
      <ol>
        {placed.slice(0, MOST_STEPS).map(({ id, place, points }) => (
          <li key={id} data-place={place} style={{ "--longest-word": longestWord(visit.person(id).name) }}>
            <Face person={visit.person(id)} />
            <span class="step">
              <b class="display" role="img" aria-label={t.clubRounds.place(place)}>
                {place}
              </b>
              {t.club.points(points)}
            </span>
          </li>
        ))}
      </ol>
      {placed.length > MOST_STEPS && <p>{t.clubRounds.moreTied(placed.length - MOST_STEPS)}</p>}
    </section>
  );
}
