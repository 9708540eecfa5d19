import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { countFacts } from "../../progress/progress.ts";
import { peopleAt } from "../../table/match.ts";
import { playedOf } from "../../table/played.ts";
import { myGames } from "../../text/en/page/my-games.ts";
import { findGame, hasSeenDeal, importGames, toArchivedGame } from "../archive/archive.ts";
import { describeFailure } from "../archive/failure.ts";
import { summarise } from "../archive/summary.ts";
import { isOnTable, newTry } from "../local/tries.ts";
import { useStart } from "../local/use-start.tsx";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { persistStorage } from "../platform/storage.ts";
import { importProgress } from "../progress/progress.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { namesOf } from "../ui/player-names.ts";
import { type FinishedGame, readGameFile } from "./game-file.ts";

/** The button that imports a file, and the questions that a file can raise. */
export function Importer({ onStatus }: { onStatus(text: string): void }): JSX.Element {
  const t = text({ myGames });
  const [start, question] = useStart();
  const [unclaimed, setUnclaimed] = useState<FinishedGame | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const fail = (error: unknown): void => onStatus(`${t.myGames.nothingImported} ${describeFailure(error)}`);

  async function importFile(file: File): Promise<void> {
    onStatus(t.myGames.importing);
    const read = await readGameFile(file);
    if ("games" in read) {
      const added = await importGames(read.games, read.seenDeals);
      const merged = importProgress(read.progress) ? t.myGames.progressMerged : t.myGames.progressUnsaved;
      persistStorage();
      const lines = [
        t.myGames.imported(added, read.games.length - added),
        countFacts(read.progress) > 0 && merged,
        read.damaged > 0 && t.myGames.progressDamaged(read.damaged),
      ];
      return onStatus(lines.filter(Boolean).join(" "));
    }
    onStatus("");
    if ("unfinished" in read) {
      const { deck } = read.unfinished.game.deal;
      return start(newTry(read.unfinished, isOnTable(deck) || (await hasSeenDeal(deck))));
    }
    const kept = await findGame(summarise(read.finished.record, read.finished.match).id);
    if (kept) navigate(`review/${kept}`);
    else setUnclaimed(read.finished);
  }

  async function add({ record, match }: FinishedGame, seat: number | null): Promise<void> {
    setUnclaimed(null);
    const played = playedOf(record);
    // The excuse belongs to whoever wrote the file.
    const excused = seat === played.seat ? played.excused : undefined;
    const game = toArchivedGame({ ...record, played: { ...played, seat, excused } }, match);
    await importGames([game]);
    persistStorage();
    navigate(`review/${game.summary.id}`);
  }

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) importFile(file).catch(fail);
    input.value = "";
  }

  return (
    <>
      <Button onClick={() => picker.current?.click()}>{t.myGames.import}</Button>
      <input type="file" accept=".json,application/json" hidden ref={picker} onChange={onPicked} />
      {unclaimed && (
        <Dialog title={t.myGames.whoseTitle} onClose={() => setUnclaimed(null)}>
          <p>{t.myGames.whoseText}</p>
          {[...peopleAt(unclaimed.match), null].map((seat) => (
            <Button key={seat} onClick={() => add(unclaimed, seat).catch(fail)}>
              {seat === null ? t.myGames.notMine : t.myGames.playedAs(namesOf(unclaimed.match.players)[seat])}
            </Button>
          ))}
        </Dialog>
      )}
      {question}
    </>
  );
}
