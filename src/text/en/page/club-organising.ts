export const clubOrganising = {
  renameClub: "Rename the club",
  rename: "Rename",
  nameInClub: "Name in this club",
  membersHint: "To appoint an organiser, or to rename, merge or remove a member, tap their name under Ratings.",
  organiser: { label: "Organiser", note: "Starts nights and leagues, and looks after members." },
  stepDown: "Step down",
  stepDownText: "Only another organiser can make you one again.",
  remove: "Remove from the club",
  removeText: (name: string): string =>
    `${name} is put out at once, and cannot come back by the present link. Their games stay.`,
  voidGame: "Void the game",
  voidText: "Its points and its changes of rating are taken back. This cannot be undone.",
  replaceLink: "Replace the link",
  replaceText: "The old link and code will admit nobody new. Members stay, and need do nothing.",
  closeSeason: (number: number): string => `Close season ${number}`,
  closeText: "Its standings are kept for good, and the next season begins with none. Ratings go on.",
};
