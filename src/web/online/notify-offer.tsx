// A slow table offers notifications, once.
import type { JSX } from "preact";
import * as v from "valibot";
import type { OnlineState } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { NeedsPlayer } from "../account/needs-player.tsx";
import { text } from "../platform/language.ts";
import { persistedSignal } from "../platform/storage.ts";
import { NotifyToggle } from "../push/notify-toggle.tsx";
import { obstacle } from "../push/subscription.ts";
import { notified } from "../push/wish.ts";
import type { Tip } from "../table/use-table-tip.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

const wasOffered = persistedSignal("offeredNotifications", v.boolean(), false);

/** It waits for somebody else's turn, when the player is about to leave. */
export function notifyOffer({ seat, settings, game }: OnlineState, open: () => void): Tip | null {
  const waits = seat !== null && settings.pace === "slow" && !game?.result && game?.view.turn !== seat;
  if (!waits || wasOffered.value || notified.value) return null;
  // On an iPhone, the dialog explains how to make notifications possible.
  if (obstacle() && obstacle() !== "homeScreen") return null;
  const t = text({ online, tableScreen });
  const accept = (): void => {
    wasOffered.set(true);
    open();
  };
  return {
    text: t.online.offerNotify,
    action: (
      <>
        <Button onClick={accept}>{t.tableScreen.yes}</Button>
        <IconButton icon="close" label={t.tableScreen.no} onClick={() => wasOffered.set(true)} />
      </>
    ),
  };
}

export function NotifyDialog({ onClose }: { onClose(): void }): JSX.Element {
  const t = text({ online });
  return (
    <Dialog title={t.online.notifications} onClose={onClose}>
      <NeedsPlayer title={t.online.whoToNotify} action={t.online.goOn}>
        {() => <NotifyToggle />}
      </NeedsPlayer>
    </Dialog>
  );
}
