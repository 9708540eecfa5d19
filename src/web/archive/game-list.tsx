import type { JSX } from "preact";
import { localGame } from "../../text/en/page/local-game.ts";
import { myGames } from "../../text/en/page/my-games.ts";
import { narration } from "../../text/en/shared/narration.ts";
import { levels } from "../../text/en/shared/setup.ts";
import { language, text } from "../platform/language.ts";
import { IconButton } from "../ui/button.tsx";
import { namesOf, whoIs } from "../ui/player-names.ts";
import { Tile } from "../ui/tile.tsx";
import type { GameSummary } from "./summary.ts";
import "./game-list.css";

/** A game in two lines: who won against whom, and the rest. */
export function describeGame(game: GameSummary): [headline: string, facts: string] {
  const t = text({ levels, localGame, myGames, narration });
  const { at, bots, me, winner, passedOver = null, won } = game;
  const players = game.names.map((name, seat) => ({ name, bot: bots[seat] }));
  const names = namesOf(players);
  const rivals = names.flatMap((name, seat) => {
    const level = bots[seat];
    return seat === me ? [] : level ? `${name} (${t.levels[level]})` : name;
  });
  const noWinner = game.departed ? t.myGames.departed : t.myGames.noWinner;
  const story = winner === null ? null : t.narration.ending({ winner, passedOver }, whoIs(players, me));
  const uncounted = story?.heading ?? noWinner;
  const facts = [
    at === null
      ? t.myGames.noDate
      : new Date(at).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" }),
    t.myGames.moves(game.moves),
    game.online && t.myGames.online,
    game.departed && won !== null && t.myGames.departed,
    game.assisted && t.localGame.assisted,
    story?.reason,
  ];
  return [
    `${won === null ? uncounted : won ? t.myGames.won : t.myGames.lost} · ${rivals.join(", ")}`,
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
              icon={game.won ? "trophy" : "fan"}
              title={headline}
              note={facts}
              data-won={game.won}
            />
            {onDelete && (
              <IconButton icon="close" label={text({ myGames }).myGames.deleteGame} onClick={() => onDelete(game)} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
