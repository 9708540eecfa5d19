export const common = {
  title: "Detonator",
  home: "Home",
  back: "Back",
  close: "Close",
  cancel: "Cancel",
  loading: "Loading…",
  loadFailed: "This part could not be loaded. Check your connection.",
  retry: "Try again",
  tooLong: (most: number): string => `The limit is ${most} characters.`,
  copy: "Copy",
  copied: "Copied",
};
