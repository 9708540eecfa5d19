export const setup = {
  title: "Set up a game",
  dealer: "Dealer",
  byLot: "By lot",
  players: "Players",
  seat: (number: number): string => `Seat ${number}`,
  nameOfSeat: (number: number): string => `Name in seat ${number}`,
  person: "Person",
  botOfLevel: (level: string): string => `${level} bot`,
  needPerson: "At least one seat needs a person.",
  deal: "Deal",
  houseRules: "House rules",
  noSharedJumpIn: "People who share a device cannot play out of turn, so that rule is not offered.",
};
