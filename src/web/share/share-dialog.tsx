import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isLoopback } from "../../protocol/loopback.ts";
import { formatRecord, type GameRecord } from "../../rules/record.ts";
import { gameId } from "../../table/game-id.ts";
import { matchFromRecord } from "../../table/match.ts";
import { playedOf } from "../../table/played.ts";
import { describeFailure } from "../archive/failure.ts";
import { download } from "../platform/download.ts";
import { words } from "../platform/language.ts";
import { linkTo } from "../platform/router.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { moreWords } from "../ui/more.ts";
import { namesOf } from "../ui/player-names.ts";
import { challengeFrom } from "./challenge.ts";
import { packGame } from "./game-link.ts";

export function ShareDialog({ record, onClose }: { record: GameRecord; onClose(): void }): JSX.Element {
  const m = moreWords().games;
  // What a stand-in played is nobody's feat.
  const challenge = playedOf(record).excused ? null : challengeFrom(matchFromRecord(record));
  const code = packGame(record);
  const [problem, setProblem] = useState("");
  function saveRecord(): void {
    try {
      download(`detonator-${gameId(record).slice(0, 8)}.json`, formatRecord(record));
    } catch (error) {
      // A record imported at the limit of size is past it once the page has added to it.
      setProblem(describeFailure(error));
    }
  }
  return (
    <Dialog title={words().share} onClose={onClose}>
      <CopyField label={m.gameLink} link={linkTo(`shared/${code}`)} />
      {challenge && (
        <>
          <CopyField label={m.challengeLink} link={linkTo(`challenge/${code}`)} />
          <small>{m.itSays(m.challengeText(namesOf(challenge.fresh.players)[challenge.seat], challenge))}</small>
        </>
      )}
      {isLoopback(location.hostname) && <small>{m.localLinks}</small>}
      <Button onClick={saveRecord}>{words().saveRecord}</Button>
      {problem && <p role="alert">{problem}</p>}
    </Dialog>
  );
}
