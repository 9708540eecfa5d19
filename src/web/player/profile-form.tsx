import type { ComponentChildren, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { type Portrait as Face, PORTRAITS } from "../../table/profile.ts";
import { player } from "../../text/en/page/player.ts";
import { settings } from "../../text/en/page/settings.ts";
import { Form } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { TextField } from "../ui/fields.tsx";
import { Portrait } from "../ui/portrait.tsx";
import "./profile-form.css";

interface ProfileFormProps {
  title: string;
  action: string;
  quiet?: boolean;
  current: { name: string; portrait: Face };
  onSubmit(name: string, portrait: Face): Promise<unknown>;
  children?: ComponentChildren;
}

export function ProfileForm({ current, onSubmit, children, ...form }: ProfileFormProps): JSX.Element {
  const t = text({ player, settings });
  const group = useId();
  // Until it is edited, each field follows a change made on another device.
  const [name = current.name, setName] = useState<string>();
  const [portrait = current.portrait, setPortrait] = useState<Face>();
  return (
    <Form {...form} onSubmit={() => onSubmit(name, portrait)}>
      <TextField label={t.settings.yourName} value={name} onInput={setName} />
      <fieldset class="portraits">
        <legend>{t.player.portrait}</legend>
        <div>
          {PORTRAITS.map((each) => (
            <label key={each}>
              <Portrait animal={each} name={t.player.portraits[each]} />
              <input
                type="radio"
                name={group}
                aria-label={t.player.portraits[each]}
                checked={each === portrait}
                onChange={() => setPortrait(each)}
              />
            </label>
          ))}
        </div>
      </fieldset>
      {children}
    </Form>
  );
}
