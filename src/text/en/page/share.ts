export const share = {
  title: "Share",
  gameLink: "Link to this game",
  challengeLink: "Challenge a friend to the same deal",
  localLinks: "These links begin with this computer's own address, so they open only where Detonator is running too.",
  refused: "Sharing did not work in this browser. Copy the link instead.",
  itSays: (text: string): string => `Your friend will read: “${text}”`,
};
