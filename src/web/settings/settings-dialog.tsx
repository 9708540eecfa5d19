import type { ComponentChildren, JSX } from "preact";
import { settings } from "../../text/en/page/settings.ts";
import { players } from "../../text/en/shared/setup.ts";
import { LANGUAGES, language, text } from "../platform/language.ts";
import {
  chosenLanguage,
  copyChoice,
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
import { isStaticHost } from "../player/first-contact.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Segments, Select, Switch, TextField } from "../ui/fields.tsx";

const SWITCHES = { sound, playForced, memoryAid, shortcuts };

function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** `children` are settings that belong to the screen that opened it. */
export function SettingsDialog({ onClose, children }: { onClose(): void; children?: ComponentChildren }): JSX.Element {
  const t = text({ players, settings });
  return (
    <Dialog title={t.settings.title} onClose={onClose}>
      {children}
      <Segments
        label={t.settings.speed}
        options={SPEEDS}
        value={speed.value}
        text={(each) => t.settings.speeds[each]}
        onChange={speed.set}
      />
      <Segments
        label={t.settings.theme}
        options={THEMES}
        value={theme.value}
        text={(each) => t.settings.themes[each]}
        onChange={theme.set}
      />
      <div class="buttons">
        <Select
          label={t.settings.language}
          options={LANGUAGES}
          value={language.value}
          text={ownName}
          onChange={chosenLanguage.set}
        />
        <TextField
          label={t.settings.yourName}
          value={myName.value}
          placeholder={t.players.player}
          onInput={myName.set}
        />
      </div>
      {(Object.keys(SWITCHES) as (keyof typeof SWITCHES)[]).map((name) => (
        <Switch
          key={name}
          {...t.settings.switches[name]}
          checked={SWITCHES[name].value}
          onChange={SWITCHES[name].set}
        />
      ))}
      {!isStaticHost.value && (
        <Switch
          {...t.settings.copy}
          checked={copyChoice.value.on}
          onChange={(on) => copyChoice.set({ on, at: Math.max(Date.now(), copyChoice.value.at + 1) })}
        />
      )}
    </Dialog>
  );
}
