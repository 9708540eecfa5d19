import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PORTRAITS } from "../../table/profile.ts";
import { common } from "../../text/en/page/common.ts";
import { player } from "../../text/en/page/player.ts";
import { Form, useRequest } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { myName } from "../platform/settings.ts";
import { type Guest, guest } from "../player/guest.ts";
import { type Me, me, myKey } from "../player/me.ts";
import { ProfileForm } from "../player/profile-form.tsx";
import {
  beginAsPlayer,
  forgetPlayer,
  hasLostPlayer,
  isNewcomer,
  refreshOverview,
  wasSignedOut,
} from "../player/session.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";

/** Few who open an invitation sign in, so its form does not wait for this. */
const loadSwitching = () => import("./switching.ts");

interface NeedsPlayerProps {
  /** Of the form that asks for a name, and of its button. */
  title: string;
  action: string;
  /** Puts the forms in a page, where the children bring their own. */
  frame?(forms: JSX.Element): JSX.Element;
  children(me: Me): ComponentChildren;
}

/** Shows its children to a player who has a profile. Anybody else is first asked to make one, or to sign in. */
export function NeedsPlayer({ title, action, frame = (forms) => forms, children }: NeedsPlayerProps): JSX.Element {
  const t = text({ common });
  const [asked, setAsked] = useState(isNewcomer);
  useEffect(() => void (asked || refreshOverview().then(() => setAsked(true))), []);
  if (me.value && myKey()) {
    const found = guest.value;
    if (found && found.status !== "set-aside") return frame(<GuestQuestion name={me.value.name} found={found} />);
    return <>{children(me.value)}</>;
  }
  return frame(asked ? <Entrance title={title} action={action} /> : <p class="panel">{t.common.loading}</p>);
}

function GuestQuestion({ name, found }: { name: string; found: Guest }): JSX.Element {
  const t = text({ player });
  const { request, busy, problem } = useRequest();
  return (
    <section class="panel">
      <h2 class="band">{t.player.guestTitle}</h2>
      <p role="status">{t.player.guestText(name)}</p>
      <p class="problem bad" role="alert">
        {problem}
      </p>
      <Button primary onClick={() => busy || request(async () => (await loadSwitching()).claimGames(found))}>
        {t.player.guestIsMe}
      </Button>
      <Button onClick={() => busy || guest.set({ ...found, status: "set-aside" })}>{t.player.guestIsOther}</Button>
    </section>
  );
}

function Entrance({ title, action }: { title: string; action: string }): JSX.Element {
  const t = text({ common, player });
  const [way, setWay] = useState<"new" | "signIn" | null>(null);
  const [forgetting, setForgetting] = useState(false);
  const [portrait] = useState(() => PORTRAITS[Math.floor(Math.random() * PORTRAITS.length)]);
  if (way === "signIn") {
    return (
      <>
        <SignInForm />
        <Button onClick={() => setWay("new")}>{t.player.newHere}</Button>
      </>
    );
  }
  if (way === null && wasSignedOut.value) {
    return (
      <section class="panel">
        <h2 class="band">{t.player.signedOutTitle}</h2>
        <p role="alert">{t.player.signedOutText}</p>
        <Button onClick={() => setWay("signIn")}>{t.player.signIn}</Button>
        <Button onClick={() => setWay("new")}>{t.player.beginAnew}</Button>
      </section>
    );
  }
  if (way === null && hasLostPlayer()) {
    return (
      <section class="panel">
        <h2 class="band">{t.player.unknownTitle}</h2>
        <p role="alert">{t.player.unknownText}</p>
        <Button onClick={refreshOverview}>{t.common.retry}</Button>
        <Button onClick={() => setWay("signIn")}>{t.player.signIn}</Button>
        <Button onClick={() => setWay("new")}>{t.player.beginAnew}</Button>
        <Button onClick={() => setForgetting(true)}>{t.player.forget}</Button>
        {forgetting && (
          <Confirm
            title={t.player.forget}
            message={t.player.forgetText}
            action={t.player.forget}
            onConfirm={forgetPlayer}
            onClose={() => setForgetting(false)}
          />
        )}
      </section>
    );
  }
  return (
    <>
      <ProfileForm title={title} action={action} current={{ name: myName.value, portrait }} onSubmit={beginAsPlayer}>
        <small>{t.player.noAccount}</small>
      </ProfileForm>
      <Button onClick={() => setWay("signIn")}>{t.player.playElsewhere}</Button>
    </>
  );
}

function SignInForm(): JSX.Element {
  const t = text({ player });
  const [code, setCode] = useState("");
  return (
    <Form
      title={t.player.signIn}
      action={t.player.signIn}
      onSubmit={async () => (await loadSwitching()).signInWith(code)}
    >
      <p>{t.player.signInText}</p>
      <TextField label={t.player.signInCode} value={code} maxLength={200} onInput={setCode} />
    </Form>
  );
}
