import type { JSX } from "preact";
import { player } from "../../text/en/page/player.ts";
import { text } from "../platform/language.ts";
import { Tile } from "../ui/tile.tsx";
import { hasLostPlayer, wasSignedOut } from "./session.ts";

/** Says that this browser's key no longer works, and leads to what can be done about it. */
export function LostPlayerTile(): JSX.Element | null {
  const t = text({ player });
  const title = wasSignedOut.value ? t.player.signedOutTitle : t.player.unknownTitle;
  return hasLostPlayer() ? <Tile href="#/me" icon="smile" title={title} note={t.player.unknownNote} /> : null;
}
