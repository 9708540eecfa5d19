import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseClubInvitation, parseInvitation } from "../../client/index.ts";
import { refusal } from "../../protocol/errors.ts";
import { online } from "../../text/en/page/online.ts";
import { settings } from "../../text/en/page/settings.ts";
import { Form } from "../network/requests.tsx";
import { parseFragment } from "../platform/address.ts";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { myName } from "../platform/settings.ts";
import { me, myKey } from "../player/me.ts";
import { TextField } from "../ui/fields.tsx";

interface CodeFormProps {
  initial?: string;
  quiet?: boolean;
  /** The code that is in the address already. Typing it again calls `retry`, as the address would not change. */
  same?: { code: string; retry(): void };
}

function clubRoute(typed: string): string {
  const club = parseClubInvitation(typed);
  if (!club) throw refusal("bad-code");
  const [, , kind, linked = ""] = parseFragment(typed.slice(typed.indexOf("#")));
  const table = kind === "t" && parseInvitation(linked.split(/\s/)[0]);
  return table ? `c/${club.code}/t/${table.code}` : `c/${club.code}`;
}

/** Takes a code or a link, and goes to its table or its club. */
export function CodeForm({ initial = "", quiet, same }: CodeFormProps): JSX.Element {
  const t = text({ online });
  const [typed, setTyped] = useState(initial);
  async function open(): Promise<void> {
    const { code, token } = parseInvitation(typed) ?? {};
    if (!code) return navigate(clubRoute(typed));
    if (code === same?.code && !token) same.retry();
    else navigate(token ? `t/${code}/${token}` : `t/${code}`);
  }
  return (
    <Form title={t.online.joinTitle} action={t.online.join} quiet={quiet} onSubmit={open}>
      <TextField label={t.online.codeOrLink} value={typed} maxLength={2000} onInput={setTyped} />
    </Form>
  );
}

/** A player sits down under their own name, and anybody else gives one. */
export function NameField(): JSX.Element {
  const t = text({ online, settings });
  if (me.value && myKey()) return <p>{t.online.playingAs(me.value.name)}</p>;
  return <TextField label={t.settings.yourName} value={myName.value} onInput={myName.set} />;
}

interface SitFormProps {
  title?: string;
  onSit(name: string): Promise<void>;
}

export function SitForm({ title, onSit }: SitFormProps): JSX.Element {
  return (
    <Form title={title} action={text({ online }).online.sitDown} onSubmit={() => onSit(myName.value)}>
      <NameField />
    </Form>
  );
}
