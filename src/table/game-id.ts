import { hashText } from "../rules/random.ts";
import type { GameRecord } from "../rules/record/record.ts";

/** The same game has the same id on every device and on the server. Ids are stored, so this must never change. */
export const gameId = ({ players, dealer, deck, moves, resigned }: GameRecord): string =>
  hashText(
    JSON.stringify([players, dealer, deck, moves.map(({ card, target }) => [card, target]), resigned ?? []]),
  ).slice(0, 20);
