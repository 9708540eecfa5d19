import "./games.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useStart } from "../local/start.tsx";
import { go } from "../state/route.ts";
import { Button } from "../ui/controls.tsx";
import { download, today } from "../ui/download.ts";
import { Page } from "../ui/page.tsx";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { addEntries, allRecordTexts, hasSeenDeal, listGames } from "./archive.ts";
import { tellFailure } from "./failure.ts";
import { formatCollection, readGameFile } from "./game-file.ts";
import { GameList } from "./game-list.tsx";
import { tallyWins } from "./stats.ts";
import type { Summary } from "./summary.ts";

const PAGE_SIZE = 30;

export function MyGames(): JSX.Element {
  const m = moreWords().games;
  const [games, setGames] = useState<Summary[] | null>(null);
  const [shown, setShown] = useState(PAGE_SIZE);
  const [status, setStatus] = useState("");
  const [start, question] = useStart();
  const picker = useRef<HTMLInputElement>(null);
  const fail = (error: unknown): void => setStatus(tellFailure(error));
  useEffect(() => void listGames().then(setGames, fail), []);

  async function importFile(file: File): Promise<void> {
    setStatus(m.importing);
    const read = await readGameFile(file);
    if ("unfinished" in read) {
      const match = read.unfinished;
      const assisted = match.assisted || (await hasSeenDeal(match.game.deal.deck));
      setStatus("");
      return start({ ...match, assisted });
    }
    const added = await addEntries(read.entries);
    if (read.single) return go(`review/${read.entries[0].summary.id}`);
    setGames(await listGames());
    setStatus(m.imported(added, read.entries.length - added));
  }

  function onPicked({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) importFile(file).catch((error: unknown) => setStatus(`${m.nothingImported} ${tellFailure(error)}`));
    input.value = "";
  }

  const exportAll = (): void =>
    void allRecordTexts().then((texts) => download(`detonator-games-${today()}.json`, formatCollection(texts)), fail);

  return (
    <Page title={words().myGames}>
      <div class="buttons">
        <Button onClick={() => picker.current?.click()}>{m.import}</Button>
        {games && games.length > 0 && <Button onClick={exportAll}>{m.exportAll}</Button>}
      </div>
      <input type="file" accept=".json,application/json" hidden ref={picker} onChange={onPicked} />
      <p class="problem" role="status">
        {status}
      </p>
      {games?.length === 0 && <p class="panel">{m.none}</p>}
      {games && games.length > 0 && (
        <>
          <Wins title={m.wins} games={games} assisted={false} />
          <Wins title={m.assistedWins} games={games} assisted />
          <h2>{m.count(games.length)}</h2>
          <GameList games={games.slice(0, shown)} />
          {shown < games.length && <Button onClick={() => setShown(shown + PAGE_SIZE * 3)}>{m.showMore}</Button>}
        </>
      )}
      {question}
    </Page>
  );
}

function Wins({ title, games, assisted }: { title: string; games: Summary[]; assisted: boolean }): JSX.Element | null {
  const m = moreWords().games;
  const rows = useMemo(() => tallyWins(games.filter((game) => game.assisted === assisted)), [games]);
  if (rows.length === 0) return null;
  return (
    <div class="panel">
      <table class="wins">
        <caption>{title}</caption>
        <thead>
          <tr>
            <th>{m.against}</th>
            {[2, 3, 4].map((size) => (
              <th key={size}>{m.tableOf(size)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([opposition, tallies]) => (
            <tr key={opposition}>
              <th scope="row">{opposition === "people" ? m.people : words().levels[opposition]}</th>
              {tallies.map(({ won, played }, size) => (
                <td key={size}>{played === 0 ? "–" : m.wonOf(won, played)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
