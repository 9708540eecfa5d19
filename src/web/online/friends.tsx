import "./online.css";
import type { JSX } from "preact";
import { hostTable } from "../../client/index.ts";
import { keepSeat } from "../state/my-seats.ts";
import { go } from "../state/route.ts";
import { myName } from "../state/settings.ts";
import { persistStorage } from "../state/storage.ts";
import { TextField } from "../ui/fields.tsx";
import { Page } from "../ui/page.tsx";
import { words } from "../words/language.ts";
import { moreWords } from "../words/more.ts";
import { CodeForm, Form } from "./form.tsx";
import { dealMemory, SERVER_URL } from "./server.ts";

export function Friends(): JSX.Element {
  const m = moreWords();

  async function host(): Promise<void> {
    const table = await hostTable(SERVER_URL, { name: myName.value, seats: 4, dealMemory });
    keepSeat(table);
    persistStorage();
    table.close();
    go(`t/${table.code}`);
  }

  return (
    <Page title={words().friends}>
      <Form title={m.online.hostTitle} action={m.online.host} onSubmit={host}>
        <p>{m.online.hostText}</p>
        <TextField label={m.yourName} value={myName.value} onInput={myName.set} />
      </Form>
      <CodeForm />
    </Page>
  );
}
