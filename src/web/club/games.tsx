import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubGame } from "../../client/index.ts";
import { mergedGames } from "../../club/merged.ts";
import { club } from "../../text/en/page/club.ts";
import { clubOrganising } from "../../text/en/page/club-organising.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { text } from "../platform/language.ts";
import { IconButton } from "../ui/button.tsx";
import { Tile } from "../ui/tile.tsx";
import { Action, useAction } from "./action.tsx";
import { ClubPage } from "./club-page.tsx";
import { namesAt } from "./table-list.tsx";
import { momentOf } from "./time.tsx";
import type { VisitProps } from "./visit.ts";

interface GameListProps extends VisitProps {
  games: readonly ClubGame[];
  onVoid?(game: ClubGame): void;
}

export function GameList({ visit, games, onVoid }: GameListProps): JSX.Element {
  const t = text({ club, clubOrganising, clubRounds });
  return (
    <ul class="club-list">
      {games.map((game) => {
        const { number, at, seats, tournament, rated, voided, season } = game;
        const winner = seats.find(({ won }) => won);
        const others = seats.filter((seat) => seat !== winner).map(({ id }) => id);
        const notes = [
          winner ? t.club.against(namesAt(visit, others)) : namesAt(visit, others),
          momentOf(at),
          tournament && t.clubRounds[tournament.occasion],
          voided ? t.club.voided : !rated && t.club.unrated,
        ];
        return (
          <li key={number} data-voided={voided}>
            <Tile
              href={visit.href(`game/${number}`)}
              icon="trophy"
              title={winner ? t.club.wonBy(visit.person(winner.id).name) : t.club.noWinner}
              note={notes.filter(Boolean).join(" · ")}
            />
            {onVoid && !voided && season === visit.state.season.number && (
              <IconButton icon="undo" label={`${t.clubOrganising.voidGame} ${number}`} onClick={() => onVoid(game)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

export function Games({ visit }: VisitProps): JSX.Element {
  const t = text({ club, clubOrganising });
  const { act, dialogs } = useAction();
  const { recentGames, merges } = visit.state;
  // The club's state holds only the latest games, so those that drop out of it are kept here with the older ones.
  const [known] = useState(new Map<number, ClubGame>());
  const [, setVersion] = useState({});
  for (const game of recentGames) known.set(game.number, game);
  const games = mergedGames([...known.values()], merges).sort((one, other) => other.number - one.number);
  const before = games.at(-1)?.number ?? 1;

  function learn(some: ClubGame[]): void {
    for (const game of some) known.set(game.number, game);
    setVersion({});
  }
  const askToVoid = (game: ClubGame): void =>
    act(() => visit.club.voidGame(game.number).then(() => learn([{ ...game, voided: true }])), {
      title: t.clubOrganising.voidGame,
      message: `${t.club.game(game.number)}: ${namesAt(
        visit,
        game.seats.map(({ id }) => id),
      )}. ${t.clubOrganising.voidText}`,
    });

  return (
    <ClubPage visit={visit} title={t.club.games}>
      {games.length === 0 && <p class="club-note">{t.club.noGames}</p>}
      <GameList visit={visit} games={games} onVoid={visit.self?.organiser ? askToVoid : undefined} />
      {before > 1 && <Action label={t.club.older} run={() => visit.club.games({ before }).then(learn)} />}
      {dialogs}
    </ClubPage>
  );
}
