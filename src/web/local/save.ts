// The game in progress, kept in the browser after every move and shared by all tabs.
import { effect, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { rungOf } from "../../bots/levels.ts";
import { formatJson, parseJson } from "../../rules/record/json.ts";
import { checkRecord } from "../../rules/record/record.ts";
import { playableLocally } from "../../table/local.ts";
import { type Match, matchFromChecked, matchRecord } from "../../table/match.ts";
import { setNotice } from "../platform/notices.ts";
import { onStored, readText, writeText } from "../platform/storage.ts";

// All that the first load knows of the rating.

export const hasLadderBot = ({ players }: Match): boolean => players.some(({ bot }) => rungOf(bot));

/** Hands a ladder game to the code that counts it. That is fetched at the deal, and so is at hand for the end. */
export function rateGame(match: Match): void {
  if (hasLadderBot(match)) import("./ladder-game.ts").then((module) => module.countGame(match), console.warn);
}

const GAME = "game";
const SET_ASIDE = "unreadable";

const saveSchema = v.object({
  version: v.literal(1),
  round: v.number(),
  earlierScore: v.array(v.number()),
  takenBackTo: v.optional(v.number()),
  record: v.unknown(),
});

export const currentMatch: Signal<Match | null> = signal(null);
/** The text of saves that cannot be read. It is kept until the player discards it. */
export const unreadable: Signal<string> = signal("");

/** What storage held when this tab last looked. */
let lastText: string | null = null;
let lastIsReadable = true;

function parseSave(text: string): Match {
  const { round, earlierScore, takenBackTo, record } = v.parse(saveSchema, parseJson(text));
  const checked = checkRecord(record);
  const match = playableLocally(matchFromChecked(checked));
  if (earlierScore.length !== match.players.length) throw new Error("The score does not fit the seats.");
  return { ...match, round, earlierScore, takenBackTo, source: checked.record };
}

function load(): void {
  lastText = readText(GAME);
  lastIsReadable = true;
  try {
    if (lastText !== null) currentMatch.value = parseSave(lastText);
  } catch {
    lastIsReadable = false;
  }
  unreadable.value = [readText(SET_ASIDE), !lastIsReadable && lastText].filter(Boolean).join("\n");
}

/** Stores the match, unless another tab has moved on since this one looked: then that tab's game is taken up. */
export function saveMatch(match: Match): void {
  const { round, earlierScore, takenBackTo } = match;
  const text = formatJson({ version: 1, round, earlierScore, takenBackTo, record: matchRecord(match) });
  const stored = readText(GAME);
  if (stored !== lastText && stored !== null && stored !== text) {
    load();
    if (lastIsReadable) {
      setNotice("otherTab", true);
      return;
    }
  }
  currentMatch.value = match;
  if ((lastIsReadable || writeText(SET_ASIDE, unreadable.value)) && writeText(GAME, text)) {
    lastText = text;
    lastIsReadable = true;
    setNotice("storage", false);
  }
}

export function discardSave(): void {
  writeText(GAME, null);
  currentMatch.value = null;
  load();
}

export function discardUnreadable(): void {
  writeText(SET_ASIDE, null);
  if (!lastIsReadable) writeText(GAME, null);
  load();
}

load();
onStored(GAME, () => {
  // Another tab has discarded the game, as at a sign-out, and this one must not store it again.
  if (readText(GAME) === null) currentMatch.value = null;
  load();
});
// Whichever screen is open, and again after a reload, so that closing the tab on a loss does not lose it.
effect(() => void (currentMatch.value && rateGame(currentMatch.value)));
