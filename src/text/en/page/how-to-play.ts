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
  rulingsTitle: "Our rulings",
  rulingsIntro:
    "The steps above follow the published description. It leaves these points open, so they are our rulings.",
  rulings: [
    "Any card of strictly higher rank beats. If you hold one, you may not choose the penalty.",
    "If you hold several lowest cards, lay any of them.",
    "The five cards are those on the pile before the seven is laid, the starter included.",
    "You may keep a live seven back, by beating with another card or, with no higher card, by paying the penalty. But a live seven that is laid always detonates, so you must fire it when it is your only higher card, or your lowest with nothing higher. Detonating never costs a draw.",
    "You detonate on your own turn, at any opponent and never at yourself.",
    "The seven goes with the pile to the target's stock (but see R9).",
    "Stocks are taken up after each whole move. Once the deck is gone, a detonated pile goes straight into the target's hand.",
    "With no deck, the penalty draws nothing: just lay your lowest card.",
    "With no deck, the cards under the seven go to the target, the seven leaves the game, and the next player leads any card.",
    "You win when a whole move leaves you with no hand and no stock. A last card that pays the penalty does not win while there is a card to draw.",
  ],
  reasons: [
    {
      title: "Why R5?",
      text: "The description lets a seven be played “at any time”. The English one at pagat.com explains the same words as meaning even on a higher card. To read them as out of turn, switch on Jump in.",
    },
    {
      title: "Why R9?",
      text: "If sevens kept coming back after the deck was gone, a game might never end: with everyone firing at the leader, about 85% of simulated three- and four-player games were still going after 2,000 moves. With R9, each detonation uses up a deck card or removes a card, so every game ends.",
    },
  ],
  credit:
    "The published description credits Detonator to Jarid Steward. Jokers and Matching come from the version at pagat.com.",
};
