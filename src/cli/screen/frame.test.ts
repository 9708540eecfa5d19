import { beforeAll, describe, expect, test } from "vitest";
import { positionWhere } from "../../../test/cli/positions.ts";
import { randomGame, TABLES } from "../../../test/games.ts";
import { everyNth, LONG } from "../../../test/sizes.ts";
import { timeline } from "../../rules/game.ts";
import { startMatch, stateFor } from "../../table/match.ts";
import { rulesPage } from "../game/pages.ts";
import { turnQuestion } from "../game/questions.ts";
import { LANGUAGES, setLanguage, t } from "../language/languages.ts";
import { widthOf } from "../terminal/paint.ts";
import { drawFrame } from "./frame.ts";
import { tableLines } from "./summary.ts";
import { withSign } from "./words.ts";

const NAMES = ["W".repeat(20), "山".repeat(20), "💣".repeat(20), "Zoë"];

function contentOf(game) {
  const players = NAMES.slice(0, game.deal.players).map((name) => ({ name, bot: null }));
  const match = { ...startMatch({ players, rules: {}, dealer: 0, botSeed: "" }), game };
  const state = stateFor(match, Math.max(0, game.position.turn));
  const people = players.map(({ name }) => ({ name, you: false, note: "" }));
  const prompt = state.result ? null : turnQuestion({ view: state.view, people, style: withSign }).text;
  return {
    title: "Game 1",
    game: state,
    intro: [],
    people,
    status: null,
    deadline: null,
    page: null,
    notice: null,
    prompt,
  };
}

describe.each(LANGUAGES)("in %s", (language) => {
  beforeAll(() => setLanguage(language));

  test.each([
    [80, 24],
    [200, 60],
    [40, 12],
  ])("a frame fills %i×%i exactly, with the widest names", LONG, (columns, rows) => {
    for (const table of TABLES.filter(({ rules }) => rules.jokers && rules.matching && !rules.jumpIn)) {
      for (const game of everyNth(6, timeline(randomGame({ ...table, seed: "frames" })))) {
        const frame = drawFrame(contentOf(game), columns, rows - 1);
        expect(frame).toHaveLength(rows - 1);
        expect(frame.filter((row) => widthOf(row) >= columns)).toEqual([]);
      }
    }
  });

  test("the rules fit on one screen", () => {
    const page = rulesPage({ jokers: true });
    const frame = drawFrame({ ...contentOf(randomGame({ players: 2, seed: "" })), page }, 80, 23);
    expect(frame.map((row) => row.slice(1))).toEqual(expect.arrayContaining(page));
  });

  test("no tag pushes the pile off the screen", () => {
    const game = positionWhere({ players: 4 }, ({ pile, deckCount }) => pile.length >= 5 && deckCount < 10);
    for (const note of [...Object.values(t.screen.tags), t.screen.nearlyOut(1), t.screen.nearlyOut(2)]) {
      const content = contentOf(game);
      const frame = drawFrame({ ...content, people: content.people.map((person) => ({ ...person, note })) }, 80, 23);
      expect(frame.filter((row) => widthOf(row) >= 80)).toEqual([]);
    }
  });

  test("with all four sevens gone, neither screen calls them live", () => {
    const game = positionWhere(
      { players: 2 },
      ({ removed, pile, turn }) =>
        turn === 0 && pile.length >= 5 && removed.filter((card) => card[0] === "7").length === 4,
    );
    const content = contentOf(game);
    for (const rows of [drawFrame(content, 80, 23), tableLines(content.game, content, withSign)]) {
      expect(rows.join("\n")).toContain(t.table.fuse({ state: "spent", left: 0 }));
      expect(rows.join("\n")).not.toMatch(new RegExp(`${t.screen.fuseLive}|${t.screen.sevensLive}`));
    }
  });
});
