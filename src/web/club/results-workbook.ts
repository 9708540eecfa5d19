// A season's results as an Excel workbook. Unlike CSV, it has typed cells, so it opens the same in every locale and a
// name such as "=1+1" or "007" stays text.
import { writeXlsx } from "hucre/xlsx";
import type { ClubGame, RankedStanding } from "../../client/index.ts";
import type { clubResults } from "../../text/en/page/club-results.ts";

export interface SeasonResults {
  standings: readonly RankedStanding[];
  games: readonly ClubGame[];
  /** Null is a bot. */
  nameOf(id: string | null): string;
}

type Words = typeof clubResults;

interface Column<Row> {
  header: string;
  value(row: Row): string | number | Date | null;
  /** In characters. By default, the heading just fits. */
  width?: number;
  numFmt?: string;
}

const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const WIDE = 24;

/** The file format reads "_x0041_" as "A" unless it is escaped. The library stores "#N/A" as an error, but not "#N/A ". */
const asText = (name: string): string => name.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_").replace(/^#[A-Z].*/, "$& ");

const sheetOf = <Row>(name: string, rows: readonly Row[], columns: Column<Row>[]) => ({
  name,
  columns: columns.map(({ header, width = header.length + 3, numFmt }, key) => ({
    header,
    key: `${key}`,
    width,
    numFmt,
  })),
  data: rows.map((row) => Object.fromEntries(columns.map(({ value }, key) => [key, value(row)]))),
  freezePane: { rows: 1 },
});

/** The first sheet has the standings, and the second a row for each seat of each game. */
export async function resultsWorkbook({ standings, games, nameOf }: SeasonResults, t: Words): Promise<Blob> {
  const seats = games.flatMap((game) => game.seats.map((score, seat) => ({ ...score, seat, game })));
  const whyNotCounted = ({ voided, rated }: ClubGame): string | null => (voided ? t.voided : rated ? null : t.unrated);
  const eventOf = ({ tournament }: ClubGame): string | null =>
    tournament && t.events[tournament.occasion](tournament.number);
  const sheets = [
    sheetOf(t.standings, standings, [
      { header: t.place, value: ({ place }) => place },
      { header: t.player, value: ({ id }) => asText(nameOf(id)), width: WIDE },
      { header: t.points, value: ({ points }) => points },
      { header: t.gameCount, value: ({ games }) => games },
      { header: t.wins, value: ({ wins }) => wins },
      { header: t.cardsLeft, value: ({ cardsLeft }) => cardsLeft },
      { header: t.id, value: ({ id }) => id, width: WIDE },
    ]),
    sheetOf(t.games, seats, [
      { header: t.game, value: ({ game }) => game.number },
      { header: t.ended, value: ({ game }) => new Date(game.at), width: WIDE, numFmt: "yyyy-mm-dd hh:mm" },
      { header: t.event, value: ({ game }) => eventOf(game) },
      { header: t.round, value: ({ game }) => game.tournament?.round ?? null },
      { header: t.seat, value: ({ seat }) => seat + 1 },
      { header: t.player, value: ({ id }) => asText(nameOf(id)), width: WIDE },
      { header: t.result, value: ({ won, gone }) => t.results[won ? "won" : gone ? "left" : "lost"] },
      // The standings leave some games out, so this column must too if it is to add up to them.
      { header: t.points, value: ({ game, points }) => (whyNotCounted(game) ? 0 : points) },
      { header: t.cardsLeft, value: ({ cardsLeft }) => cardsLeft },
      { header: t.notCounted, value: ({ game }) => whyNotCounted(game) },
      { header: t.id, value: ({ id }) => id, width: WIDE },
    ]),
  ];
  return new Blob([(await writeXlsx({ sheets })) as Uint8Array<ArrayBuffer>], { type: XLSX_TYPE });
}
