export const keys = {
  title: "Keys",
  list: [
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
};
