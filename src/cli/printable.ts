/** A text from elsewhere, with nothing in it that could steer a terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, "?");
