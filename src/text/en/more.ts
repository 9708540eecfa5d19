import { coach } from "./coach.ts";
import { games } from "./games.ts";
import { online } from "./online.ts";
import { rules } from "./rules.ts";

export const more = {
  players: "Players",
  seat: (number: number): string => `Seat ${number}`,
  nameOfSeat: (number: number): string => `Name in seat ${number}`,
  person: "Person",
  botOfLevel: (level: string): string => `${level} bot`,
  needPerson: "At least one seat needs a person.",
  deal: "Deal",
  houseRules: "House rules",
  ruleNotes: {
    jokers: "Two jokers join the pack and rank above aces.",
    matching: "A card of the same rank as the top one sends the pile, of any size, to the previous player.",
    jumpIn: "A live seven may be fired out of turn. Play goes on from whoever fired it.",
  },
  noSharedJumpIn: "People who share a device cannot play out of turn, so that rule is not offered.",
  copy: "Copy",
  copied: "Copied",

  yourName: "Your name",
  language: "Language",
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  switches: {
    sound: { label: "Sound", note: "Cards, the fuse and the blast." },
    playForced: { label: "Play forced moves for me", note: "When there is only one thing I can do." },
    memoryAid: { label: "Memory aid", note: "Show the cards that everyone saw go to each player." },
    shortcuts: { label: "Single-key shortcuts", note: "Press ? at the table to list them." },
  },
  keyHelp: [
    ["2 … 9", "Lay a card of that rank"],
    ["0 1", "Lay a ten"],
    ["J Q K A X", "Lay a jack, queen, king, ace or joker"],
    ["Tab Enter", "Move between cards, targets and buttons, and choose"],
    ["Esc", "Cancel or close"],
    ["S", "Have a screen reader say the state of the table"],
    ["G", "Open the log"],
    ["H U", "Hint and take back, against bots"],
    ["M", "Sound on or off"],
    ["← →", "Move along the hand, or step through a review"],
    ["?", "This list"],
  ],

  guide: {
    title: "Guided game",
    skip: "Skip",
    stayOnPath: (card: string): string => `That is allowed too, but for this lesson lay the ${card}.`,
    steps: {
      beat: "Be first to get rid of all your cards. Each turn, lay one higher than the top of the pile. Beat the 4 with your 6.",
      penalty:
        "Nothing beats an Ace, so you pay the penalty: you lay your lowest card, and draw one face down. Tap the 2.",
      watch: "Now it is your rival's turn.",
      drew: "The card you drew is your stock. You will have to play it too.",
      detonate: "The fuse has burnt down: with five cards in the pile, a seven detonates it. Tap your 7!",
      blasted: "The whole pile went to your rival's stock: six more cards to get rid of.",
      afterBlast: "A new pile, a new fuse. Beat the 4 with your 8.",
      cheaply: "Beat with the lowest card that will do, and keep the high ones for later.",
      free: "Your rival can't beat you and pays penalties. Choose for yourself now.",
      lastInHand: "When your hand is empty, you take up your stock. Lay your last card and see.",
      goOut: "Your stock was an Ace. With no hand and no stock left, you win. Go out!",
    },
    done: "That is the whole game. One tip: a seven is worth most when a rival is about to go out.",
  },

  rules,
  games,
  coach,
  online,
};
