// Russian, model-written.
import type { TerminalText } from "../../en/terminal/index.ts";
import { puzzles } from "../page/puzzles.ts";
import { shared } from "../shared/index.ts";
import { startup } from "../startup.ts";
import { admin } from "./admin.ts";
import { arena } from "./arena.ts";
import { backup } from "./backup.ts";
import { bots } from "./bots.ts";
import { club } from "./club.ts";
import { daily } from "./daily.ts";
import { files } from "./files.ts";
import { game } from "./game.ts";
import { join } from "./join.ts";
import { pages } from "./pages.ts";
import { play } from "./play.ts";
import { replay } from "./replay.ts";
import { screen } from "./screen.ts";
import { serve } from "./serve.ts";
import { words } from "./words.ts";

export const terminal: TerminalText = {
  ...shared,
  words,
  screen,
  game,
  pages,
  files,
  play,
  join,
  club,
  replay,
  arena,
  bots,
  serve,
  backup,
  admin,
  daily,
  puzzles,
  startup,
};
