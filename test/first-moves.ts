// A person at an online table who always makes the first legal move.
import { joinTable } from "../src/client/index.ts";

/** Until the function returned is called. */
export function playFirstMoves(table) {
  function move() {
    const { game, seat } = table.state;
    if (game?.view.turn === seat && !game.pending && !game.result) table.play(game.view.legalMoves[0]).catch(() => {});
  }
  move();
  return table.onChange(move);
}

function reaches(table, check) {
  return new Promise((resolve) => {
    table.onChange(() => check(table.state) && resolve());
    if (check(table.state)) resolve();
  });
}

/** Ends the host's game and deals the next, with the seat of `token` played from another device. Gives the record. */
export async function finishAndDealAgain(url, host, token) {
  const elsewhere = await joinTable(url, host.code, { name: "", token });
  const stops = [host, elsewhere].map(playFirstMoves);
  const { round } = host.state.game;
  await reaches(host, (state) => state.game.round === round && state.record);
  const { record } = host.state;
  for (const stop of stops) stop();
  elsewhere.close();
  await host.rematch();
  return record;
}
