import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hostTable } from "../../client/index.ts";
import { home } from "../../text/en/page/home.ts";
import { online } from "../../text/en/page/online.ts";
import { SetupLink } from "../local/quick-game.tsx";
import { keepSeat } from "../network/my-seats.ts";
import { Form } from "../network/requests.tsx";
import { dealMemory, SERVER_URL } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { myName } from "../platform/settings.ts";
import { persistStorage } from "../platform/storage.ts";
import { LostPlayerTile } from "../player/lost-player-tile.tsx";
import { me } from "../player/me.ts";
import { hasLostPlayer, overview, refreshOverview, withKeyForSeat } from "../player/session.ts";
import { Page } from "../ui/page.tsx";
import { Tile } from "../ui/tile.tsx";
import { CodeForm, NameField } from "./form.tsx";

export function Friends(): JSX.Element {
  const t = text({ home, online });
  useEffect(() => void (me.peek() && refreshOverview()), []);

  async function host(): Promise<void> {
    const table = await withKeyForSeat((key) =>
      hostTable(SERVER_URL, { name: myName.value, key, seats: 4, dealMemory }),
    );
    keepSeat(table);
    persistStorage();
    table.close();
    navigate(`t/${table.code}`);
  }

  return (
    <Page title={t.online.title}>
      <Form title={t.online.hostTitle} action={t.online.host} onSubmit={host}>
        <p>{t.online.hostText}</p>
        <NameField />
      </Form>
      <CodeForm quiet />
      {overview.value?.clubs.map(({ id, code, name, open, nightRunning }) => (
        <Tile
          key={id}
          href={`#/c/${code}`}
          icon="trophy"
          title={open ? t.home.openClub.title : name}
          note={nightRunning ? t.online.nightRunning : t.online.myClub}
        />
      ))}
      <Tile href="#/c/new" icon="people" {...t.online.startClub} />
      <SetupLink />
      {hasLostPlayer() ? (
        <LostPlayerTile />
      ) : (
        <Tile
          href="#/me"
          icon="smile"
          title={me.value?.name ?? t.online.everyDevice}
          note={me.value ? t.online.meNote : t.online.everyDeviceNote}
        />
      )}
    </Page>
  );
}
