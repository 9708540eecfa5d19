// What the page says when the server has lost part of a game. The notice stays until the player closes it.
import type { JSX } from "preact";
import * as v from "valibot";
import type { OnlineState } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { persistedSignal } from "../platform/storage.ts";
import { Notice } from "../ui/notices.tsx";

const IDS_KEPT = 20;

/** The ids of the notices that were closed, so that a reload does not bring one back. */
const closed = persistedSignal("restoresRead", v.array(v.string()), []);

export function RestoreNotice({ restore }: Pick<OnlineState, "restore">): JSX.Element | null {
  if (!restore || closed.value.includes(restore.id)) return null;
  const t = text({ online });
  const close = (): void => closed.set([restore.id, ...closed.peek()].slice(0, IDS_KEPT));
  return <Notice words={restore.newDeal ? t.online.dealReplaced : t.online.movesLost} onClose={close} />;
}
