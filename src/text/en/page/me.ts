export const me = {
  title: "You",
  create: "Become a player",
  createTitle: "Take your games with you",
  profile: "Name and portrait",
  save: "Save",
  saved: "Saved.",
  noAnswer: "Your devices will show here once the server answers.",

  devices: "Devices",
  thisDevice: "This device",
  unnamedDevice: "A device",
  added: (date: string): string => `Added ${date}`,
  revoke: (device: string): string => `Sign out ${device}`,
  revokeText: "The device loses your clubs and seats at once, and your games and progress when it is next online.",
  revokeEndsCode: "Your recovery code was made on that device, so the code will stop working too.",
  revokeWithNewCode: "Sign out and get a new code",
  addDevice: "Add a device",
  addDeviceText:
    "Scan this with your other device. Or open Friends there, then “Play on all your devices”, and type the code.",
  addDeviceWarning: "Show it to nobody else: whoever uses it becomes you.",
  deviceAdded: (device: string): string => `Added: ${device}`,

  pairTitle: "Sign in on this device?",
  pairText:
    "Go on only if you have just made this code on a device of your own. If someone sent it to you, they would see your cards and play them.",
  alreadyPlayer: (name: string): string => `This browser is ${name} now. Going on signs ${name} out here.`,

  recovery: "Recovery code",
  noRecovery: "If you lose your devices, only a recovery code brings your player back.",
  hasRecovery: "You have one. If it is lost or someone has seen it, make another.",
  makeRecovery: "Make a recovery code",
  replaceRecovery: "Make a new code",
  replaceRecoveryText: "The code that you have now stops working.",
  recoveryText: "It is shown only now. Keep it where nobody else looks: whoever has it can sign in as you.",
  download: "Download",
  recoveryFile: (name: string, address: string, code: string): string =>
    `Detonator: the recovery code of ${name}\n\n${code}\n\nOpen ${address} and choose “I play on another device already”.\n`,

  muted: "Muted players",
  unmute: (name: string): string => `Unmute ${name}`,

  data: "Your data",
  dataText: "The export holds all that the server knows of you, with its copy of your progress and games.",
  exportAll: "Export everything",
  signOut: "Sign out",
  signOutText:
    "Your games, progress and seats leave this browser. They come back when you sign in from another device, or with your recovery code.",
  noWayBack: (name: string): string =>
    `${name} has no other device and no recovery code, so there would be no way back to their clubs and games.`,
  mayBeNoWayBack:
    "The server cannot be reached. To sign in again you will need another signed-in device, or your recovery code.",
  delete: "Delete me",
  deleteTitle: "Delete your player for good?",
  deleteText:
    "You leave all your clubs and tables, and every device is signed out. Games that you played stay whole for the others, with “Former player” in place of your name. Your own games and progress are deleted, here and on the server. Other people keep their own copies. It cannot be undone.",
};
