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
