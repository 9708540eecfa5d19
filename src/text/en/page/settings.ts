export const settings = {
  title: "Settings",
  yourName: "Your name",
  language: "Language",
  speed: "Speed",
  speeds: { slow: "Slow", normal: "Normal", fast: "Fast" },
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  copy: {
    label: "Back up my progress",
    note: "The server keeps a copy of my progress and past games. Turning this off deletes that copy.",
  },
  switches: {
    sound: { label: "Sound", note: "Cards, the fuse and the blast." },
    playForced: { label: "Play forced moves for me", note: "When there is only one thing I can do." },
    memoryAid: { label: "Memory aid", note: "Show the cards that everyone saw go to each player." },
    shortcuts: { label: "Single-key shortcuts", note: "Press ? at the table to list them." },
  },
};
