import "./online.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hostTable, parseInvitation } from "../../client/index.ts";
import { refusal } from "../../table/online/errors.ts";
import { keepSeat } from "../state/my-seats.ts";
import { go } from "../state/route.ts";
import { myName } from "../state/settings.ts";
import { TextField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { Form } from "./form.tsx";
import { dealMemory, SERVER_URL } from "./server.ts";

export function Friends(): JSX.Element {
  const m = moreWords();
  const [typed, setTyped] = useState("");

  async function host(): Promise<void> {
    const table = await hostTable(SERVER_URL, { name: myName.value, seats: 4, dealMemory });
    keepSeat(table);
    table.close();
    go(`t/${table.code}`);
  }

  async function join(): Promise<void> {
    const invitation = parseInvitation(typed);
    if (!invitation) throw refusal("bad-code");
    go(["t", invitation.code, invitation.token].filter(Boolean).join("/"));
  }

  return (
    <Page title={words().friends}>
      <Form title={m.online.hostTitle} action={m.online.host} onSubmit={host}>
        <p>{m.online.hostText}</p>
        <TextField label={m.yourName} value={myName.value} onInput={myName.set} />
      </Form>
      <Form title={m.online.joinTitle} action={m.online.join} onSubmit={join}>
        <TextField label={m.online.codeOrLink} value={typed} maxLength={2000} onInput={setTyped} />
      </Form>
    </Page>
  );
}
