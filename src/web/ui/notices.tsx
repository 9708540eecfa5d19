import type { JSX } from "preact";
import { setTrouble, troubles } from "../state/trouble.ts";
import { words } from "../words/language.ts";
import { IconButton } from "./controls.tsx";

export function Notices(): JSX.Element {
  return (
    <div class="notices" role="alert">
      {troubles.value.map((trouble) => (
        <p key={trouble} class="notice">
          {words().troubles[trouble]}
          <IconButton icon="close" label={words().close} onClick={() => setTrouble(trouble, false)} />
        </p>
      ))}
    </div>
  );
}
