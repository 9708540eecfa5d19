export const player = {
  portrait: "Your portrait",
  portraits: {
    hare: "Hare",
    frog: "Frog",
    pig: "Pig",
    dog: "Dog",
    lion: "Lion",
    panda: "Panda",
    penguin: "Penguin",
    mouse: "Mouse",
  },
  noAccount: "No password and no email: this browser remembers you.",
  playElsewhere: "I play on another device already",
  newHere: "I am new here",
  signIn: "Sign in",
  signInText:
    "On your other device open Friends, then your name, then Add a device. Or type the recovery code that you kept.",
  signInCode: "Device code or recovery code",
  guestTitle: "Are these your games?",
  guestText: (name: string): string =>
    `Someone played on this device before you signed in. If it was you, those games, tables and progress go to ${name}. If not, they are hidden until you sign out.`,
  guestIsMe: "Yes, they are mine",
  guestIsOther: "No, that was someone else",
  signedOutTitle: "This device was signed out",
  signedOutText:
    "It was signed out from another device, or your player was deleted. Sign in again to get your games and progress back.",
  unknownTitle: "The server does not know you",
  unknownText:
    "The server may have lost some of its data. This device still remembers you, and will work again if the server gets the data back.",
  unknownNote: "Sign in again, or begin anew",
  forget: "Forget me on this device",
  forgetText: "Your key is wiped, so it will not work again even if the server finds it.",
  beginAnew: "Begin as a new player",
  codeLasts: (time: string): string => `It works once, for another ${time}`,
  codeExpired: "The code has run out.",
  newCode: "Get a new code",
  device: (browser: string, system: string): string => `${browser} on ${system}`,
};
