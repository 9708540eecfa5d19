import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rulesInForce } from "../../rules/house-rules.ts";
import type { View } from "../../rules/view.ts";
import { howToPlay } from "../../text/en/page/how-to-play.ts";
import { keys } from "../../text/en/page/keys.ts";
import { settings } from "../../text/en/page/settings.ts";
import { tableScreen } from "../../text/en/page/table-screen.ts";
import { houseRules as houseRulesText } from "../../text/en/shared/setup.ts";
import type { Who } from "../../text/types.ts";
import { KeysDialog } from "../help/keys-dialog.tsx";
import { RulesDialog } from "../help/rules-text.tsx";
import { text } from "../platform/language.ts";
import { sound } from "../platform/settings.ts";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";
import { HomeLink } from "../ui/page.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { MoveLog } from "./move-log.tsx";
import "./table-bar.css";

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

type DialogName = "menu" | "log" | "keys" | "rules" | "settings";

export function TableBar({ title, tags, view, who, menu }: TableBarProps): JSX.Element {
  const t = text({ houseRules: houseRulesText, howToPlay, keys, settings, tableScreen });
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const close = (): void => setDialog(null);
  const toggleSound = (): void => sound.set(!sound.value);
  useKeys((key, latin) => {
    if (key === "?") setDialog("keys");
    else if (latin === "g") setDialog("log");
    else if (latin === "m") toggleSound();
    else return false;
    return true;
  });

  const items: MenuItem[] = [
    { label: t.howToPlay.title, run: () => setDialog("rules") },
    { label: t.settings.title, run: () => setDialog("settings") },
    { label: t.keys.title, run: () => setDialog("keys") },
    ...menu,
  ];
  const houseRules = rulesInForce(view.rules).map((rule) => t.houseRules[rule].name);
  return (
    <header class="bar">
      <HomeLink />
      <h1 tabIndex={-1}>
        {title} <small>{[...tags, ...houseRules].join(" · ")}</small>
      </h1>
      <IconButton icon="list" label={t.tableScreen.log} onClick={() => setDialog("log")} />
      <IconButton icon="menu" label={t.tableScreen.menu} onClick={() => setDialog("menu")} />
      {dialog === "menu" && (
        <Dialog title={t.tableScreen.menu} onClose={close}>
          <Switch {...t.settings.switches.sound} checked={sound.value} onChange={sound.set} />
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
      {dialog === "log" && (
        <Dialog title={t.tableScreen.log} onClose={close}>
          <MoveLog view={view} who={who} />
        </Dialog>
      )}
      {dialog === "keys" && <KeysDialog onClose={close} />}
      {dialog === "rules" && <RulesDialog onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
    </header>
  );
}
