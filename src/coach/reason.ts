/** Why the expert makes a move. Each reason is a fact about the position, as far as the player can see it. */
export type HintReason =
  /** No other move differs by more than a suit. */
  | { code: "only-move" }
  /** It is the player's last card, and it wins. */
  | { code: "goes-out" }
  /** It wins whatever the others do. */
  | { code: "sure-win" }
  /** It detonates at a rival who has only `cards` left: three or fewer. */
  | { code: "stop-rival"; target: number; cards: number; sends: number }
  /** It detonates at the rival with the fewest cards, among several rivals. */
  | { code: "hit-leader"; target: number; sends: number }
  /** It detonates. */
  | { code: "send-pile"; target: number; sends: number }
  /** The player holds a live seven, and does not fire it. */
  | { code: "keep-seven" }
  /** The next player, `seat`, cannot answer it but with the penalty. */
  | { code: "force-penalty"; seat: number }
  /** It is the lowest card that the player may lay. */
  | { code: "lowest-card" }
  /** The only cheaper card is a seven, which the player keeps for a longer pile. */
  | { code: "save-seven" }
  /** No card that was seen to go to the hand of the next player, `seat`, beats it. */
  | { code: "tops-known"; seat: number }
  /** It is not the cheapest card, and `beaters` cards that could be with a rival or in the deck beat it. */
  | { code: "raise"; beaters: number };

const cards = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

/** The reason as one English sentence. `names` has a name for each seat. */
export function reasonText(reason: HintReason, names: readonly string[]): string {
  switch (reason.code) {
    case "only-move":
      return "It is your only move.";
    case "goes-out":
      return "It is your last card, and it wins.";
    case "sure-win":
      return "It wins by force, whatever is played against it.";
    case "stop-rival":
      return `${names[reason.target]} has only ${cards(reason.cards)} left, and this sends ${reason.sends} more.`;
    case "hit-leader":
      return `No rival has fewer cards than ${names[reason.target]}, and this sends ${reason.sends} more.`;
    case "send-pile":
      return `It sends ${cards(reason.sends)} to ${names[reason.target]}.`;
    case "keep-seven":
      return "It keeps your seven for later.";
    case "force-penalty":
      return `${names[reason.seat]} cannot beat it.`;
    case "lowest-card":
      return "It is the lowest card that you can lay.";
    case "save-seven":
      return "It saves your seven for a pile that it can detonate.";
    case "tops-known":
      return `No card that you have seen go to ${names[reason.seat]}'s hand beats it.`;
    case "raise":
      return reason.beaters === 0
        ? "Nobody has a higher card, and it keeps your lower ones for later."
        : `It is harder to beat than your lowest: the others hold at most ${cards(reason.beaters)} above it.`;
  }
}
