import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { KeptRecord } from "../../table/played.ts";
import { share } from "../../text/en/page/share.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { keepGame } from "../archive/archive.ts";
import { text } from "../platform/language.ts";
import { wasInterrupted } from "../platform/new-build.ts";
import { persistStorage } from "../platform/storage.ts";
import { ShareDialog } from "../share/share-dialog.tsx";
import { Button } from "../ui/button.tsx";

interface AfterGameProps {
  record: KeptRecord;
  /** The review opens in a tab of its own, so that the player stays at a table where others may deal again. */
  apart?: boolean;
  children?: ComponentChildren;
}

/** Puts a game that is over in My games, and offers its review and its links. */
export function AfterGame({ record, apart, children }: AfterGameProps): JSX.Element {
  const t = text({ share, tableScreen });
  const [id, setId] = useState<string | null>(null);
  const [sharing, setSharing] = useState(() => wasInterrupted("share"));
  useEffect(() => {
    void keepGame(record).then(setId);
    persistStorage();
  }, []);
  return (
    <div class="buttons">
      <a
        class="button"
        href={id ? `#/review/${id}` : undefined}
        target={apart ? "_blank" : undefined}
        aria-disabled={!id}
      >
        {t.tableScreen.review}
      </a>
      <Button onClick={() => setSharing(true)}>{t.share.title}</Button>
      {children}
      {sharing && <ShareDialog record={record} onClose={() => setSharing(false)} />}
    </div>
  );
}
