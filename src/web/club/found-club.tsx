import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { createClub, parseClubInvitation } from "../../client/index.ts";
import { refusal } from "../../protocol/errors.ts";
import { MAX_CLUB_NAME_LENGTH } from "../../protocol/names.ts";
import { club } from "../../text/en/page/club.ts";
import { online } from "../../text/en/page/online.ts";
import { NeedsPlayer } from "../account/needs-player.tsx";
import { Form } from "../network/requests.tsx";
import { SERVER_URL } from "../network/server.ts";
import { text } from "../platform/language.ts";
import { navigate, route } from "../platform/router.ts";
import { refreshOverview } from "../player/session.ts";
import { TextField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";

export function ClubNameField(props: { value: string; onInput(name: string): void }): JSX.Element {
  return <TextField label={text({ club }).club.clubName} maxLength={MAX_CLUB_NAME_LENGTH} {...props} />;
}

export function FoundClub(): JSX.Element {
  const t = text({ club });
  const [name, setName] = useState("");

  async function found(key: string): Promise<void> {
    const from = route.peek();
    const founded = await createClub(SERVER_URL, { key, name });
    founded.close();
    void refreshOverview();
    // Back must not lead to a form that would found a second one.
    if (route.peek() === from) navigate(`c/${founded.code}`, "replaceState");
  }

  return (
    <Page title={t.club.foundTitle}>
      <p class="club-note">{t.club.foundText}</p>
      <NeedsPlayer title={t.club.organiser} action={t.club.next}>
        {({ key }) => (
          <Form title={t.club.title} action={t.club.found} onSubmit={() => found(key)}>
            <ClubNameField value={name} onInput={setName} />
          </Form>
        )}
      </NeedsPlayer>
    </Page>
  );
}

export function ClubCodeForm({ initial = "" }: { initial?: string }): JSX.Element {
  const t = text({ club, online });
  const [typed, setTyped] = useState(initial);
  async function open(): Promise<void> {
    const code = parseClubInvitation(typed)?.code;
    if (!code) throw refusal("bad-club-code");
    navigate(`c/${code}`);
  }
  return (
    <Form title={t.club.haveCode} action={t.online.join} onSubmit={open}>
      <TextField label={t.online.codeOrLink} value={typed} maxLength={2000} onInput={setTyped} />
    </Form>
  );
}
