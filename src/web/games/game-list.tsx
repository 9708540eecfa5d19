import "./games.css";
import type { JSX } from "preact";
import { Icon } from "../ui/icon.tsx";
import { language, words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import type { Summary } from "./summary.ts";

export function GameList({ games }: { games: Summary[] }): JSX.Element {
  const t = words();
  const m = moreWords().games;
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <ol class="game-list">
      {games.map(({ id, at, names, bots, me, winner, won, assisted, online, moves, departed }) => {
        const rivals = names.flatMap((name, seat) => {
          const level = bots[seat];
          return seat === me ? [] : level ? `${name} (${t.levels[level]})` : name;
        });
        const uncounted = winner === null ? t.noWinner : t.wins({ name: names[winner], you: false });
        const facts = [
          dates.format(at),
          m.moves(moves),
          online && m.online,
          departed && m.departed,
          assisted && t.assisted,
        ];
        return (
          <li key={id}>
            <a class="tile" href={departed ? undefined : `#/review/${id}`} data-won={won}>
              <Icon name={won ? "spark" : "fan"} />
              <b>
                {won === null ? uncounted : won ? m.won : m.lost} · {rivals.join(", ")}
              </b>{" "}
              <small>{facts.filter(Boolean).join(" · ")}</small>
            </a>
          </li>
        );
      })}
    </ol>
  );
}
