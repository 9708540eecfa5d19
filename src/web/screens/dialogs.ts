import { onDemand } from "../ui/on-demand.tsx";

export const SettingsDialog = onDemand(
  () => import("./settings.tsx").then((module) => module.SettingsDialog),
  "settings",
);
export const KeysDialog = onDemand(() => import("./keys-help.tsx").then((module) => module.KeysDialog), "keys");
export const RulesDialog = onDemand(() => import("./how-to-play.tsx").then((module) => module.RulesDialog), "rules");
export const ShareDialog = onDemand(() => import("../games/share.tsx").then((module) => module.ShareDialog), "share");
