/**
 * What passes for each Latin letter: Cyrillic, Greek, Armenian, Cherokee and Lisu letters, small capitals and zero.
 * A capital is listed only where its small letter looks like something else.
 */
const LOOK_ALIKES = {
  a: "аαɑᴀᎪꓮ",
  b: "вьβʙƅᏴᏏꓐ",
  c: "сϲᴄᏟꓚ",
  d: "ԁᴅᎠꓓ",
  e: "еεᴇᎬꓰ",
  h: "нһΗʜհᎻꓧ",
  i: "іӏιıɪ",
  j: "јᴊᎫꓙ",
  k: "кκᴋᏦꓗ",
  m: "мΜᴍᎷꓟ",
  n: "Νɴոꓠ",
  o: "0оοσᴏօⲟ〇ꓳ০੦૦୦௦౦೦൦๐໐၀०ဝഠ",
  p: "рρᴘᏢꓑ",
  s: "ѕꜱᏚꓢ",
  t: "тτᴛᎢꓔ",
  u: "υʋᴜսꭎꭒꓴ∪⋃",
  v: "νᴠꓦ",
  x: "хχꓫ",
  y: "уүΥγʏɣყᎩᎽⲨꓬ",
  z: "ΖᴢᏃꓜ",
};

const letters = new Map(Object.entries(LOOK_ALIKES).flatMap(([letter, all]) => [...all].map((each) => [each, letter])));

const latinOf = (character: string): string =>
  letters.get(character) ?? letters.get(character.toLowerCase()) ?? character.toLowerCase();

/** A key that is the same for texts that differ only in case, width, invisible characters and look-alike letters. */
export const lookOf = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/./gsu, latinOf)
    .replace(/b[il1|]/g, "ы");
