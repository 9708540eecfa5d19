/** What the server pushes to a device. They show on a locked screen, so they never name a card. */
export const notifications = {
  turn: "Your turn",
  rivals: (names: string[]): string => `Your game with ${new Intl.ListFormat("en-GB").format(names)} is waiting.`,
  night: "A game night has begun",
  club: (name: string): string => `Come to ${name}, and join the next round.`,
};

/** What the server says to a page that is too old to update itself. */
export const oldPage = {
  title: "Please update this page",
  notice:
    "Detonator has a new version, and this page must update. Reload it. If this message comes back, close all its tabs and open the link again. Your club is safe.",
};
