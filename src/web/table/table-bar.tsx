import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInForce } from "../../rules/deal.ts";
import type { View } from "../../rules/view.ts";
import { KeysDialog, RulesDialog, SettingsDialog } from "../screens/dialogs.ts";
import { sound } from "../state/settings.ts";
import { Button, IconButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { HomeLink } from "../ui/page.tsx";
import { words } from "../words/language.ts";
import { useKeys } from "./keys.ts";
import { Log } from "./log.tsx";
import type { Who } from "./people.ts";

export interface MenuItem {
  label: string;
  run(): void;
}

interface TableBarProps {
  title: string;
  /** Short facts about this game, shown beside its house rules. */
  tags: string[];
  view: View;
  who: Who;
  menu: MenuItem[];
}

type Sheet = "menu" | "log" | "keys" | "rules" | "settings";

export function TableBar({ title, tags, view, who, menu }: TableBarProps): JSX.Element {
  const t = words();
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const close = (): void => setSheet(null);
  const toggleSound = (): void => sound.set(!sound.value);
  useKeys((key, latin) => {
    if (key === "?") setSheet("keys");
    else if (latin === "g") setSheet("log");
    else if (latin === "m") toggleSound();
    else return false;
    return true;
  });

  const items: MenuItem[] = [
    { label: t.howToPlay, run: () => setSheet("rules") },
    { label: t.settings, run: () => setSheet("settings") },
    { label: t.keys, run: () => setSheet("keys") },
    ...menu,
  ];
  const houseRules = rulesInForce(view.rules).map((rule) => t.ruleNames[rule]);
  return (
    <header class="bar">
      <HomeLink />
      <h1 tabIndex={-1}>
        {title} <small>{[...tags, ...houseRules].join(" · ")}</small>
      </h1>
      <IconButton icon={sound.value ? "sound" : "muted"} label={t.sound} pressed={sound.value} onClick={toggleSound} />
      <IconButton icon="list" label={t.log} onClick={() => setSheet("log")} />
      <IconButton icon="menu" label={t.menu} onClick={() => setSheet("menu")} />
      {sheet === "menu" && (
        <Dialog title={t.menu} onClose={close}>
          {items.map(({ label, run }) => (
            <Button
              key={label}
              onClick={() => {
                close();
                run();
              }}
            >
              {label}
            </Button>
          ))}
        </Dialog>
      )}
      {sheet === "log" && (
        <Dialog title={t.log} onClose={close}>
          <Log view={view} who={who} />
        </Dialog>
      )}
      {sheet === "keys" && <KeysDialog onClose={close} />}
      {sheet === "rules" && <RulesDialog onClose={close} />}
      {sheet === "settings" && <SettingsDialog onClose={close} />}
    </header>
  );
}
