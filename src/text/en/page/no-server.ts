export const noServer = {
  title: "Play with friends",
  linkFails: "This link does not work on this site. Ask whoever sent it for a new one.",
  onlineTitle: "Playing online",
  needsServer: "Online tables and clubs need a Detonator server, and this site does not have one.",
  toJoin: "If a friend runs a server, ask them for their link and open it.",
  toHost: "To run your own, get a copy of Detonator on a computer, and type this in its folder:",
};
