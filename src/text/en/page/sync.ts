const playerFull =
  "Your copy on the server is full, so new games are kept on this device only. Delete some old ones, or export them.";
const serverFull =
  "The server has no room for more, so new games are kept on this device only. Export them to be safe.";
const nowhere =
  "This site cannot keep a lasting copy of your progress. To keep it safe, export it in My games, or install this page as an app.";

export const sync = {
  notices: {
    kept: "Your progress is now backed up on this server. Settings can turn that off.",
    nowhere,
    playerFull,
    serverFull,
  },
  statuses: {
    kept: "The server keeps a copy of your games and progress.",
    partly: "The server keeps a copy, but could not take some games. Export them to be safe.",
    turningOff: "The copy is turned off. It will be deleted when the server can be reached.",
    behind: "The server cannot be reached just now. Your games are kept here, and will be copied later.",
    off: "Your games and progress are on this device only, because the copy is turned off in Settings.",
    nowhere: "This site cannot keep a lasting copy. Export your games now and then, or install this page as an app.",
    playerFull,
    serverFull,
  },
  cleaning: {
    title: "Save your games?",
    text: "You are signed out, so your games and progress must leave this device. Some of them may exist nowhere else.",
    saved: "Check that the download has finished. To get your games back later, choose “Import a file” in My games.",
    save: "Export them to a file",
    remove: "Remove them from this device",
    confirm: "You have not exported them. Whatever is only on this device will be lost for good.",
    removeAnyway: "Remove them",
  },
};
