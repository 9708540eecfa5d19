// The open club's filter of offensive names. Refusing a person's real name is worse than missing a rude one, and a
// player can mute another. `npm run bench -- names` measures how many real names it refuses.
import {
  englishDataset,
  englishRecommendedBlacklistMatcherTransformers,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";
import { lookOf } from "../../table/look-alikes.ts";

/** These count even inside a longer word. The rest of the English list does not, which spares Annalena and Harshit. */
const ANYWHERE = "asshole bitch blowjob bullshit cocksuck dumbass faggot fuck nigger pussy retarded wanker whore".split(
  " ",
);

/** What may follow a listed word without making it another word. */
const ENDING = /^(s|ing|head|hole|face)?$/i;

/** Names in wide use that the English list takes for whole words of its own. They are written without accents. */
const REAL_NAMES = new Set("abbos abo bich dick dicks dyke dykes fu fuk hooker kike negro porn semen tit".split(" "));

/** As "Anna L." is. */
const NAME_AND_INITIAL = /^\p{Lu}\p{Ll}+ \p{Lu}\.?$/u;

/**
 * Model-written: the roots of Russian obscenity and of common slurs. A space marks the edge of a word, which spares
 * "рубля", "Глеб", "страхуй" and "педикюр".
 */
const RUSSIAN = [
  ...[
    " хуй",
    " хуе",
    " хуя",
    " хуи ",
    " хуил",
    "нахуй",
    "похуй",
    " охуе",
    " ахуе",
    " нихуя",
    "пизд",
    " бля ",
    "бляд",
    " блят",
  ],
  ...[" еба", " ебу", " ебл", " еби ", " ебет", " ебну", "заеб", " уеб", " выеб", " наеб", "ъеб", "долбоеб", "долбаеб"],
  ...[
    "мудак",
    "мудил",
    "залуп",
    "гандон",
    "гондон",
    "шлюх",
    " сука ",
    " суки ",
    " сучка",
    "дроч",
    "говн",
    " жопа",
    " жопу",
  ],
  ...[
    " пидор",
    " пидар",
    "пидорас",
    " педик ",
    " жид ",
    " жиды ",
    "жидяр",
    " чурка ",
    " чурки ",
    " хач ",
    " хачи ",
    "черножоп",
  ],
  ...[" хохлы ", " гитлер", " pizd", " blyat", " blyad", " pidor", " pidar", " nahui", " nahuy", " mudak", " xyu "],
].map(russianLook);

/** What is typed for a Russian letter, beyond the letters that look the same. */
function russianLook(text: string): string {
  const stands: Record<string, string> = { 3: "з", 6: "б", "@": "a", u: "и" };
  return lookOf(text.toLowerCase())
    .replace(/\u0308/g, "")
    .replace(/[36@u]/g, (sign) => stands[sign])
    .replace(/(\p{L})\1+/gu, "$1");
}

let matchers: { anywhere: RegExpMatcher; wholeWord: RegExpMatcher } | undefined;

/** Built at first use, since only a server with an open club needs them. */
function englishMatchers(): NonNullable<typeof matchers> {
  matchers ??= {
    anywhere: new RegExpMatcher({
      blacklistedTerms: ANYWHERE.map((word, id) => ({ id, pattern: parseRawPattern(word) })),
      blacklistMatcherTransformers: englishRecommendedBlacklistMatcherTransformers,
    }),
    wholeWord: new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }),
  };
  return matchers;
}

function isOffensiveWord(word: string): boolean {
  const look = russianLook(word);
  if (RUSSIAN.some((root) => root.trim() === look)) return true;
  // The English list reads digits and other scripts as Latin letters, and so finds words in "455" and "Гліб".
  if (!/[a-z]/i.test(word) || REAL_NAMES.has(word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase())) return false;
  return englishMatchers()
    .wholeWord.getAllMatches(word)
    .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(word.slice(endIndex + 1)));
}

/** Whether a name should be kept from strangers. */
export function isOffensive(name: string): boolean {
  const words = name
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?<=\p{L})!(?=\p{L})/gu, "i")
    .split(/[^\p{L}\p{M}\p{N}@$]+/u)
    .filter(Boolean);
  const spaced = russianLook(` ${words.join(" ")} `);
  if (englishMatchers().anywhere.hasMatch(name) || RUSSIAN.some((root) => spaced.includes(root))) return true;
  if (NAME_AND_INITIAL.test(name)) return isOffensiveWord(words[0]);

  // "BigWord99" is three pieces. A word may also be spelled out over several, as in "w o r d".
  const pieces = words.flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu})|(?<=\D)(?=\d+$)/u));
  return pieces.some((_, first) =>
    pieces.slice(first).some((_, more) => isOffensiveWord(pieces.slice(first, first + more + 1).join(""))),
  );
}
