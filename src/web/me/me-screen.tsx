import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { newRecoveryCode, type Portrait, updatePlayer } from "../../client/index.ts";
import { common } from "../../text/en/page/common.ts";
import { me as meText } from "../../text/en/page/me.ts";
import { player } from "../../text/en/page/player.ts";
import { NeedsPlayer } from "../account/needs-player.tsx";
import { signInWith } from "../account/switching.ts";
import { Form } from "../network/requests.tsx";
import { SERVER_URL } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { navigate, type ScreenProps } from "../platform/router.ts";
import { myName } from "../platform/settings.ts";
import { type Me, me, myKey } from "../player/me.ts";
import { mutedPlayers, setMuted } from "../player/muted.ts";
import { ProfileForm } from "../player/profile-form.tsx";
import { overview, refreshOverview } from "../player/session.ts";
import { NotifyToggle } from "../push/notify-toggle.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { Devices } from "./devices.tsx";
import { MyData, noWayBack } from "./my-data.tsx";
import { Recovery } from "./recovery.tsx";
import "./me-screen.css";

/** Taking the code out of the address opens the screen afresh, so it waits here. */
let linkedCode = "";

export function MeScreen({ args: [inAddress] }: ScreenProps): JSX.Element {
  const t = text({ me: meText });
  const [offered, setOffered] = useState(inAddress ?? linkedCode);
  useLayoutEffect(() => {
    linkedCode = inAddress ?? "";
    if (inAddress) navigate("me", "replaceState");
  }, []);
  return (
    <Page title={t.me.title} back="#/online">
      {offered ? (
        <PairingOffer code={offered} onDone={() => setOffered("")} />
      ) : (
        <NeedsPlayer title={t.me.createTitle} action={t.me.create}>
          {(me) => <Panels key={me.key} me={me} />}
        </NeedsPlayer>
      )}
    </Page>
  );
}

function Panels({ me }: { me: Me }): JSX.Element {
  const known = overview.value;
  const [newCode, setNewCode] = useState("");
  async function makeRecoveryCode(): Promise<void> {
    setNewCode((await newRecoveryCode(SERVER_URL, { key: me.key })).replace(/.{4}(?=.)/g, "$& "));
    await refreshOverview();
  }
  return (
    <>
      <Profile me={me} />
      {known ? (
        <>
          <Devices me={me} devices={known.devices} makeRecoveryCode={makeRecoveryCode} />
          <Recovery me={me} exists={known.hasRecoveryCode} code={newCode} makeCode={makeRecoveryCode} />
        </>
      ) : (
        <p class="panel">{text({ me: meText }).me.noAnswer}</p>
      )}
      <div class="panel notifications">
        <NotifyToggle />
      </div>
      <Muted />
      <MyData me={me} />
    </>
  );
}

function Profile({ me }: { me: Me }): JSX.Element {
  const t = text({ me: meText });
  const [saved, setSaved] = useState(false);
  async function save(name: string, portrait: Portrait): Promise<void> {
    await updatePlayer(SERVER_URL, { key: me.key, name, portrait });
    myName.set(name);
    await refreshOverview();
    setSaved(true);
  }
  return (
    <div onInput={() => setSaved(false)}>
      <ProfileForm quiet title={t.me.profile} action={t.me.save} current={me} onSubmit={save}>
        <p class="problem good" role="status">
          {saved && t.me.saved}
        </p>
      </ProfileForm>
    </div>
  );
}

function Muted(): JSX.Element | null {
  const t = text({ me: meText });
  if (mutedPlayers.value.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t.me.muted}</h2>
      <ul class="removables">
        {mutedPlayers.value.map((player) => (
          <li key={player.id}>
            <b>{player.name}</b>
            <IconButton icon="close" label={t.me.unmute(player.name)} onClick={() => setMuted(player, false)} />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Anybody can send a link, so one never signs in by itself. */
function PairingOffer({ code, onDone }: { code: string; onDone(): void }): JSX.Element {
  const t = text({ common, me: meText, player });
  useEffect(() => void refreshOverview(), []);
  return (
    <>
      <Form title={t.me.pairTitle} action={t.player.signIn} onSubmit={() => signInWith(code).then(onDone)}>
        <p>{t.me.pairText}</p>
        {me.value && myKey() && (
          <p class="bad">
            {t.me.alreadyPlayer(me.value.name)} {noWayBack()}
          </p>
        )}
      </Form>
      <Button onClick={onDone}>{t.common.cancel}</Button>
    </>
  );
}
