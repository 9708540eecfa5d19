import type { JSX } from "preact";
import type { Match } from "../../table/match.ts";
import { localGame } from "../../text/en/page/local-game.ts";
import type { Person } from "../../text/types.ts";
import { text } from "../platform/language.ts";
import { navigate } from "../platform/router.ts";
import { Confirm } from "../ui/dialog.tsx";
import { hasMoved, stakeOf } from "./stakes.ts";

interface GiveUpDialogProps {
  match: Match;
  player: Person;
  onConfirm(): void;
  onClose(): void;
}

/** Says what giving up costs. */
export function GiveUpDialog({ match, player, onConfirm, onClose }: GiveUpDialogProps): JSX.Element {
  const t = text({ localGame }).localGame;
  const stake = stakeOf(match);
  if (stake && !hasMoved(match)) {
    // Ending the game would show all its cards, and the deal could not come back. So the player only leaves the table.
    return <Confirm {...t.notMoved} onConfirm={() => navigate(stake)} onClose={onClose} />;
  }
  return (
    <Confirm
      title={t.giveUpTitle(player)}
      message={stake ? t.stakes[stake] : t.giveUpText}
      action={t.giveUp}
      onConfirm={onConfirm}
      onClose={onClose}
    />
  );
}
