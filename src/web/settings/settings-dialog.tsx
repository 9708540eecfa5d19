import type { JSX } from "preact";
import { LANGUAGES, language, words } from "../platform/language.ts";
import {
  chosenLanguage,
  memoryAid,
  myName,
  playForced,
  SPEEDS,
  shortcuts,
  sound,
  speed,
  THEMES,
  theme,
} from "../platform/settings.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Segments, Select, Switch, TextField } from "../ui/fields.tsx";
import { moreWords } from "../ui/more.ts";

const SWITCHES = { sound, playForced, memoryAid, shortcuts };

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const m = moreWords();
  return (
    <Dialog title={words().settings} onClose={onClose}>
      <Segments
        label={m.speed}
        options={SPEEDS}
        value={speed.value}
        text={(each) => m.speeds[each]}
        onChange={speed.set}
      />
      <Segments
        label={m.theme}
        options={THEMES}
        value={theme.value}
        text={(each) => m.themes[each]}
        onChange={theme.set}
      />
      <div class="buttons">
        <Select
          label={m.language}
          options={LANGUAGES}
          value={language.value}
          text={ownName}
          onChange={chosenLanguage.set}
        />
        <TextField label={m.yourName} value={myName.value} placeholder={words().player} onInput={myName.set} />
      </div>
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
        <Switch key={name} {...m.switches[name]} checked={SWITCHES[name].value} onChange={SWITCHES[name].set} />
      ))}
    </Dialog>
  );
}
