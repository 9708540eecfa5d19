export const files = {
  /** By code, such as ENOENT. For one that is missing, Node's own English is shown. */
  systemErrors: {} as Partial<Record<string, string>>,
  cannotRead: (path: string, cause: string): string => `Cannot read ${path}: ${cause}.`,
  notUtf8: "The record is not UTF-8 text. Save it again as UTF-8.",
  isExport: "The file is an export of finished games. See them with detonator replay.",
  cannotSave: (path: string, cause: string): string => `Cannot save to ${path}: ${cause}.`,
  notWritable: "it is not a file that may be written",
  changed: "another program has changed it",
  exists: (path: string): string => `${path} already exists. Choose another name, or go on with it by --resume.`,
};
