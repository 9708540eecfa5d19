export const notices = {
  storage: "This browser's storage is full or blocked. You can play on, but closing the page will lose the game.",
  archive: "The finished game could not be added to My games. Download its record from the menu to keep it.",
  otherTab: "This game moved on in another tab, so this one has caught up.",
  bot: "A bot could not think, and is trying again. If it does not move, reload the page: the game is kept.",
  hint: "The hint could not be loaded. Check your connection.",
  open: "Go there",
};
