import type { JSX } from "preact";
import { language, words } from "../platform/language.ts";
import { IconButton } from "../ui/button.tsx";
import { moreWords } from "../ui/more.ts";
import { namesOf } from "../ui/player-names.ts";
import { Tile } from "../ui/tile.tsx";
import type { GameSummary } from "./summary.ts";
import "./game-list.css";

/** A game in two lines: who won against whom, and the rest. */
export function describeGame(game: GameSummary): [headline: string, facts: string] {
  const t = words();
  const m = moreWords().games;
  const { at, bots, me, winner, won } = game;
  const names = namesOf(game.names.map((name, seat) => ({ name, bot: bots[seat] })));
  const rivals = names.flatMap((name, seat) => {
    const level = bots[seat];
    return seat === me ? [] : level ? `${name} (${t.levels[level]})` : name;
  });
  const noWinner = game.departed ? m.departed : t.noWinner;
  const uncounted = winner === null ? noWinner : t.wins({ name: names[winner], you: false });
  const facts = [
    at === null ? m.noDate : new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
    m.moves(game.moves),
    game.online && m.online,
    game.departed && won !== null && m.departed,
    game.assisted && t.assisted,
  ];
  return [
    `${won === null ? uncounted : won ? m.won : m.lost} · ${rivals.join(", ")}`,
    facts.filter(Boolean).join(" · "),
  ];
}

export function GameList({
  games,
  onDelete,
}: {
  games: GameSummary[];
  onDelete?(game: GameSummary): void;
}): JSX.Element {
  return (
    <ol class="game-list">
      {games.map((game) => {
        const [headline, facts] = describeGame(game);
        return (
          <li key={game.id}>
            <Tile
              href={game.departed ? undefined : `#/review/${game.id}`}
              icon={game.won ? "spark" : "fan"}
              title={headline}
              note={facts}
              data-won={game.won}
            />
            {onDelete && (
              <IconButton icon="close" label={moreWords().games.deleteGame} onClick={() => onDelete(game)} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
