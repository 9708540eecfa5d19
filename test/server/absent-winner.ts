// For the version-5 fixtures: SQL after which Player 1 was absent when their seat, 2, went out in the night's only game.
// Player 2, in seat 1, had the fewest cards of the others. The game is put back in the outbox, to be counted as game 3.
export const ABSENT_WINNER = `
  update game_entries set event = replace(event, '"away":[]', '"away":[2]') where table_id = 1;
  update game_players set excused = 1 where table_id = 1 and seat = 2;
  insert into outbox select table_id, entry, club_id from club_games where table_id = 1`;
