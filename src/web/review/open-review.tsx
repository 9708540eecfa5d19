// The two ways into a review: from My games, and from a link that holds the whole game.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { parseJson } from "../../rules/json.ts";
import { checkRecord } from "../../rules/record.ts";
import { matchFromRecord, resultOf } from "../../table/match.ts";
import type { KeptRecord } from "../../table/played.ts";
import { noteDealSeen, recordText } from "../games/archive.ts";
import { tellFailure } from "../games/failure.ts";
import { unpackGame } from "../games/game-link.ts";
import { ownSeat } from "../games/summary.ts";
import type { ScreenProps } from "../state/route.ts";
import { Page } from "../ui/page.tsx";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { Review, type Reviewed } from "./review.tsx";

export function PastGame({ args: [id] }: ScreenProps): JSX.Element {
  const load = async (): Promise<KeptRecord | null> => {
    const text = await recordText(id);
    // No limit of size applies: what the page adds can take a record past the one for files.
    return text ? checkRecord(parseJson(text)).record : null;
  };
  return <OpenReview load={load} mine />;
}

export function SharedGame({ args: [code = ""] }: ScreenProps): JSX.Element {
  return <OpenReview load={async () => unpackGame(code)} mine={false} />;
}

function OpenReview({ load, mine }: { load(): Promise<KeptRecord | null>; mine: boolean }): JSX.Element {
  const [opened, setOpened] = useState<Reviewed | string | null>(null);

  async function open(): Promise<Reviewed | string> {
    const record = await load();
    if (!record) return moreWords().coach.missing;
    const match = matchFromRecord(record);
    if (!resultOf(match)) return moreWords().coach.unfinished;
    // With no storage there are no past games for this to be counted among.
    noteDealSeen(record.deck).catch(console.warn);
    return { record, match, me: mine ? ownSeat(record, match) : null };
  }
  useEffect(() => void open().catch(tellFailure).then(setOpened), []);

  return (
    <Page title={words().review} wide>
      {typeof opened === "string" ? <p class="panel warning">{opened}</p> : opened && <Review {...opened} />}
    </Page>
  );
}
