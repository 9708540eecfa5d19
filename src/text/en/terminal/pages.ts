// Pages to read at the table. Each fits in 78 columns and 19 rows.
import type { HouseRule } from "../../../rules/house-rules.ts";

export const pages = {
  rules: [
    "The first player with no cards left wins.",
    "Ranks run 2 3 4 5 6 7 8 9 10 J Q K A. Suits never matter.",
    "",
    "Beat      On your turn, lay any higher card on the pile. If you can, you must.",
    "Penalty   If you cannot, the deck's top card goes unseen to your stock, your",
    "          own face-down heap, and you lay your lowest card.",
    "Detonate  On a pile of five cards or more, a seven is live: it may be laid on",
    "          anything, and sends the whole pile to the stock of the opponent you",
    "          choose. The deck's top card starts a new pile. You may keep a live",
    "          seven unless it is your only legal card.",
    "Take up   When your hand is empty, your stock becomes your hand.",
    "No deck   Everyone takes up their stock, and penalties draw nothing. A fired",
    "          seven leaves the game, and the next player leads any card.",
  ],
  houseRules: {
    jokers: "Two jokers rank above the aces.",
    matching: "A card of the top card's rank detonates at the previous seat.",
    jumpIn: "A live seven may be fired out of turn.",
  } satisfies Record<HouseRule, string>,
  on: "On. ",
  off: "Off.",
  credit: "Detonator was invented by Jarid Steward.",

  help: "Type a card or a command, and press Enter.",
  typing: [
    ["2 to 10", "lay a card of that rank"],
    ["j q k a", "a jack, queen, king or ace; x is a joker"],
    ["qh", "one card in particular, though suits never matter"],
    ["7 ann", "fire a live seven at Ann; 7 alone asks for a target"],
  ],
};
