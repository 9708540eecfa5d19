export const howToPlay = {
  title: "How to play",
  steps: {
    aim: {
      title: "Be first to run out of cards",
      text: "Two to four players get ten cards each. The rest is the deck, and its top card starts the pile. The player on the dealer's left begins, and play goes clockwise. Twos are low, aces are high, and suits never matter.",
    },
    beat: {
      title: "Beat the top card",
      text: "On your turn, lay one card that is higher than the top of the pile. If you have one, you must.",
    },
    penalty: {
      title: "Or pay the penalty",
      text: "With nothing higher, put the top card of the deck on your stock without looking, then lay your lowest card. Your stock is your own face-down heap: you will have to play it too.",
    },
    detonate: {
      title: "Detonate with a seven",
      text: "Once the pile holds five cards, sevens are live. Lay one on anything, and the whole pile goes to the stock of a rival you choose. A card from the deck starts a new pile. On a smaller pile a seven is an ordinary card.",
    },
    stock: {
      title: "Take up your stock, and go out",
      text: "When your hand is empty, your stock becomes your hand. When the deck runs out, everyone takes up their stock. The first player with neither hand nor stock wins.",
    },
  },
  credit:
    "The published description credits Detonator to Jarid Steward. Jokers and Matching come from the version at pagat.com.",
};
