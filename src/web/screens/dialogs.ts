import { lazy } from "../ui/lazy.tsx";

export const SettingsDialog = lazy(
  () => import("../settings/settings-dialog.tsx").then((module) => module.SettingsDialog),
  "settings",
);
export const KeysDialog = lazy(() => import("../help/keys-dialog.tsx").then((module) => module.KeysDialog), "keys");
export const RulesDialog = lazy(() => import("../help/how-to-play.tsx").then((module) => module.RulesDialog), "rules");
export const ShareDialog = lazy(
  () => import("../share/share-dialog.tsx").then((module) => module.ShareDialog),
  "share",
);
