// Someone who arrives during a game can take a seat for the next deal: a bot's, or one that was left or released.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OnlineState, OnlineTable } from "../../client/index.ts";
import { common } from "../../text/en/page/common.ts";
import { online } from "../../text/en/page/online.ts";
import type { SendRequest } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import type { MenuItem } from "../table/table-bar.tsx";
import type { Tip } from "../table/use-table-tip.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { SitForm } from "./form.tsx";
import { seatNames } from "./seats.tsx";

interface Newcomers {
  /** Freeing each seat that may be freed, or taking one. */
  choices: MenuItem[];
  dialog: JSX.Element | null;
  /** The viewer is watching, and can take a seat for the next deal. */
  canSit: boolean;
  /** A sentence for each other person who will play from the next deal on. */
  announcements: string[];
  /** The same for the middle of a game, until the viewer has closed it. */
  tip: Tip | null;
}

export function useNewcomers(
  table: OnlineTable,
  { seat, nextSeat, seats, canSit }: OnlineState,
  request: SendRequest,
  onSit: ((name: string) => Promise<void>) | undefined,
): Newcomers {
  const t = text({ common, online });
  const [asking, setAsking] = useState<number | "sit" | null>(null);
  const close = (): void => setAsking(null);
  const release = (each: number): string => t.online.freeSeat(seatNames(seats)[each] as string);

  const [read, setRead] = useState("");
  const announcements = seats.flatMap((sitter, each) =>
    sitter?.newcomer && each !== nextSeat
      ? t.online.newcomerComing(sitter.newcomer, seatNames(seats)[each] as string)
      : [],
  );
  const news = announcements.join(" ");
  const action = <Button onClick={() => setRead(news)}>{t.common.close}</Button>;
  const told = { announcements, tip: news && news !== read && seat !== null ? { text: news, action } : null };

  if (seat === null) {
    if (!canSit || nextSeat !== null || !onSit) return { ...told, canSit: false, choices: [], dialog: null };
    const dialog = (
      <Dialog title={t.online.sitForNext} onClose={close}>
        <SitForm onSit={(name) => onSit(name).then(close)} />
      </Dialog>
    );
    return {
      ...told,
      canSit: true,
      choices: [{ label: t.online.sitForNext, run: () => setAsking("sit") }],
      dialog: asking === "sit" ? dialog : null,
    };
  }
  return {
    ...told,
    canSit: false,
    choices: seats.flatMap((sitter, each) =>
      sitter?.releasable && each !== seat ? { label: release(each), run: () => setAsking(each) } : [],
    ),
    dialog:
      typeof asking === "number" ? (
        <Confirm
          title={release(asking)}
          message={t.online.releaseText}
          action={t.online.release}
          onConfirm={() => request(() => table.releaseSeat(asking))}
          onClose={close}
        />
      ) : null,
  };
}
