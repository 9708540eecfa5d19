import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { common } from "../../text/en/page/common.ts";
import { me as meText } from "../../text/en/page/me.ts";
import { player } from "../../text/en/page/player.ts";
import { Form } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { me } from "../player/me.ts";
import { myKey, refreshOverview, signInWith } from "../player/session.ts";
import { Button } from "../ui/button.tsx";
import { noWayBack } from "./my-data.tsx";

/** Anybody can send a link, so one never signs in by itself. */
export function PairingOffer({ code, onDone }: { code: string; onDone(): void }): JSX.Element {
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
