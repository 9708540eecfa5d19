import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { exportPlayer } from "../../client/index.ts";
import { today } from "../../table/today.ts";
import { me as meText } from "../../text/en/page/me.ts";
import { signOutHere } from "../account/switching.ts";
import { useRequest } from "../network/requests.tsx";
import { SERVER_URL } from "../network/server.ts";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import type { Me } from "../player/me.ts";
import { deleteMe, isOnlyWayIn, overview, refreshOverview } from "../player/session.ts";
import { dismissAll } from "../push/past-news.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";

/** The warning that signing out here would lose the player for good, or null if it would not. */
export function noWayBack(): string | null {
  const t = text({ me: meText }).me;
  const isOnly = isOnlyWayIn();
  return isOnly === null ? t.mayBeNoWayBack : isOnly ? t.noWayBack(overview.value?.profile.name ?? "") : null;
}

export function MyData({ me }: { me: Me }): JSX.Element {
  const t = text({ me: meText });
  const { request, busy, problem } = useRequest();
  const [dialog, setDialog] = useState<"signOut" | "delete" | null>(null);
  const close = (): void => setDialog(null);

  async function exportAll(): Promise<void> {
    const data = await exportPlayer(SERVER_URL, { key: me.key });
    download(`detonator-player-${today()}.json`, JSON.stringify(data));
  }
  // Since this screen opened, the player's other devices may have signed out and left this one as the only way in.
  const askToSignOut = (): void => request(() => refreshOverview().then(() => setDialog("signOut")));
  const leaveBy = (way: () => Promise<void>): void =>
    request(async () => {
      await way();
      dismissAll();
      navigate("");
    });

  return (
    <section class="panel">
      <h2>{t.me.data}</h2>
      <p>{t.me.dataText}</p>
      <Button onClick={() => busy || request(exportAll)}>{t.me.exportAll}</Button>
      <div class="buttons">
        <Button onClick={askToSignOut}>{t.me.signOut}</Button>
        <Button onClick={() => setDialog("delete")}>{t.me.delete}</Button>
      </div>
      <p class="problem bad" role="alert">
        {problem}
      </p>
      {dialog === "signOut" && (
        <Confirm
          title={t.me.signOut}
          message={noWayBack() ?? t.me.signOutText}
          action={t.me.signOut}
          onConfirm={() => leaveBy(signOutHere)}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <Confirm
          title={t.me.deleteTitle}
          message={t.me.deleteText}
          action={t.me.delete}
          onConfirm={() => leaveBy(deleteMe)}
          onClose={close}
        />
      )}
    </section>
  );
}
