import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { BOT_KINDS, type BotKind, rungOf } from "../../bots/levels.ts";
import { countFacts } from "../../progress/progress.ts";
import { myGames } from "../../text/en/page/my-games.ts";
import { sync } from "../../text/en/page/sync.ts";
import { levels, players } from "../../text/en/shared/setup.ts";
import { deleteGame, listGames } from "../archive/archive.ts";
import { describeFailure } from "../archive/failure.ts";
import { describeGame, GameList } from "../archive/game-list.tsx";
import type { GameSummary } from "../archive/summary.ts";
import { useArchive } from "../archive/use-archive.ts";
import { PlayButton } from "../local/quick-game.tsx";
import { mySeats } from "../network/my-seats.ts";
import { text } from "../platform/language.ts";
import { makeFirstContact } from "../player/first-contact.ts";
import { me } from "../player/me.ts";
import { eraseProgress, forgetReview, progress } from "../progress/progress.ts";
import { ProgressPanel } from "../progress/progress-panel.tsx";
import { discardCountedGame } from "../sync/local-items.ts";
import { copyStatus, startSyncing } from "../sync/syncing.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Page } from "../ui/page.tsx";
import { PLAYER_COUNTS } from "../ui/player-counts.ts";
import { Portrait } from "../ui/portrait.tsx";
import { exportAll } from "./export-all.ts";
import { Importer } from "./importer.tsx";
import "./my-games.css";

type OpponentKind = BotKind | "people";

interface WinCount {
  won: number;
  played: number;
}

/** The highest rung at the table, else the strongest level, or "people" if any rival was a person. */
function opponentIn({ bots, me }: GameSummary): OpponentKind {
  const rivals = bots.filter((_, seat) => seat !== me);
  return rivals.includes(null) ? "people" : (BOT_KINDS.findLast((level) => rivals.includes(level)) as BotKind);
}

/** For each kind of opponent met, the wins at each size of table. */
function countWins(games: GameSummary[]): [OpponentKind, WinCount[]][] {
  const rows = new Map<OpponentKind, WinCount[]>(
    [...BOT_KINDS, "people" as const].map((opponent) => [opponent, PLAYER_COUNTS.map(() => ({ won: 0, played: 0 }))]),
  );
  for (const game of games) {
    if (game.won === null) continue;
    const wins = (rows.get(opponentIn(game)) as WinCount[])[PLAYER_COUNTS.indexOf(game.names.length)];
    wins.played++;
    if (game.won) wins.won++;
  }
  return [...rows].filter(([, winCounts]) => winCounts.some(({ played }) => played > 0));
}

const PAGE_SIZE = 30;

async function removeGame(id: string): Promise<void> {
  await deleteGame(id);
  forgetReview(id);
}

function startAfresh(): boolean {
  discardCountedGame();
  return eraseProgress();
}

export function MyGames(): JSX.Element {
  const t = text({ myGames, sync });
  const [shown, setShown] = useState(PAGE_SIZE);
  const [status, setStatus] = useState("");
  const [deleting, setDeleting] = useState<GameSummary | null>(null);
  const [erasing, setErasing] = useState(false);
  const hasProgress = countFacts(progress.value) > 0;
  const fail = (error: unknown): void => setStatus(describeFailure(error));
  const games = useArchive(() => listGames().catch(fail));
  useEffect(() => void makeFirstContact(), []);
  useEffect(startSyncing, []);
  useEffect(() => {
    if (mySeats.peek().length === 0 && !me.value) return;
    import("../online/missed-games.ts").then((module) => module.collectMissedGames(), console.warn);
  }, [me.value?.key]);

  return (
    <Page title={t.myGames.title}>
      {games?.length === 0 && (
        <div class="panel no-games">
          <Portrait animal="owl" />
          <p>{t.myGames.none}</p>
          <PlayButton primary />
        </div>
      )}
      <ProgressPanel ladderLink />
      {games && games.length > 0 && (
        <>
          <Wins title={t.myGames.wins} games={games} assisted={false} />
          <Wins title={t.myGames.assistedWins} games={games} assisted />
        </>
      )}
      <div class="buttons game-files">
        <Importer onStatus={setStatus} />
        {games && (games.length > 0 || hasProgress) && (
          <Button onClick={() => exportAll().catch(fail)}>{t.myGames.exportAll}</Button>
        )}
      </div>
      {copyStatus.value && <small class="copy-status">{t.sync.statuses[copyStatus.value]}</small>}
      <p class="problem" role="status">
        {status}
      </p>
      {games && games.length > 0 && (
        <>
          <h2>{t.myGames.count(games.length)}</h2>
          <GameList games={games.slice(0, shown)} onDelete={setDeleting} />
          {shown < games.length && (
            <Button onClick={() => setShown(shown + PAGE_SIZE * 3)}>{t.myGames.showMore}</Button>
          )}
        </>
      )}
      {hasProgress && (
        <button type="button" class="link erase" onClick={() => setErasing(true)}>
          {t.myGames.erase}
        </button>
      )}
      {erasing && (
        <Confirm
          title={t.myGames.eraseTitle}
          message={t.myGames.eraseText}
          action={t.myGames.erase}
          onConfirm={() => setStatus(startAfresh() ? t.myGames.erased : t.myGames.failures.storage)}
          onClose={() => setErasing(false)}
        />
      )}
      {deleting && (
        <Confirm
          title={t.myGames.deleteTitle}
          message={`${describeGame(deleting).join(" · ")}${hasProgress ? `. ${t.myGames.ratingStays}` : ""}`}
          action={t.myGames.delete}
          onConfirm={() => removeGame(deleting.id).then(() => setStatus(t.myGames.deleted), fail)}
          onClose={() => setDeleting(null)}
        />
      )}
    </Page>
  );
}

function Wins({
  title,
  games,
  assisted,
}: {
  title: string;
  games: GameSummary[];
  assisted: boolean;
}): JSX.Element | null {
  const t = text({ levels, myGames, players });
  const rows = useMemo(() => countWins(games.filter((game) => game.assisted === assisted)), [games]);
  if (rows.length === 0) return null;
  function nameOf(opponent: OpponentKind): string {
    if (opponent === "people") return t.myGames.people;
    const rung = rungOf(opponent);
    return rung ? t.players.rungNames[rung] : t.levels[opponent];
  }
  return (
    <div class="panel">
      <table class="wins">
        <caption class="display">{title}</caption>
        <thead>
          <tr>
            <th>{t.myGames.against}</th>
            {PLAYER_COUNTS.map((size) => (
              <th key={size}>{t.myGames.tableOf(size)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([opponent, winCounts]) => (
            <tr key={opponent}>
              <th scope="row">{nameOf(opponent)}</th>
              {winCounts.map(({ won, played }, size) => (
                <td key={size}>{played === 0 ? "–" : t.myGames.wonOf(won, played)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
