// Russian, model-written. Sentences keep to the present tense and leave names undeclined, so any name fits.
import type { PageText } from "../../en/page/index.ts";
import { shared } from "../shared/index.ts";
import { choice } from "./choice.ts";
import { club } from "./club.ts";
import { clubMerges } from "./club-merges.ts";
import { clubOrganising } from "./club-organising.ts";
import { clubResults } from "./club-results.ts";
import { clubRounds } from "./club-rounds.ts";
import { common } from "./common.ts";
import { daily } from "./daily.ts";
import { dealCheck } from "./deal-check.ts";
import { deals } from "./deals.ts";
import { home } from "./home.ts";
import { howToPlay } from "./how-to-play.ts";
import { keys } from "./keys.ts";
import { ladder } from "./ladder.ts";
import { learn } from "./learn.ts";
import { lesson } from "./lesson.ts";
import { localGame } from "./local-game.ts";
import { me } from "./me.ts";
import { myGames } from "./my-games.ts";
import { noServer } from "./no-server.ts";
import { noWebAssembly } from "./no-webassembly.ts";
import { notices } from "./notices.ts";
import { notify } from "./notify.ts";
import { online } from "./online.ts";
import { player } from "./player.ts";
import { practice } from "./practice.ts";
import { progress } from "./progress.ts";
import { puzzles } from "./puzzles.ts";
import { review } from "./review.ts";
import { settings } from "./settings.ts";
import { setup } from "./setup.ts";
import { share } from "./share.ts";
import { sync } from "./sync.ts";
import { tableScreen } from "./table-screen.ts";

export const page: PageText = {
  ...shared,
  common,
  notices,
  notify,
  noServer,
  noWebAssembly,
  home,
  setup,
  settings,
  keys,
  howToPlay,
  lesson,
  ladder,
  progress,
  localGame,
  tableScreen,
  share,
  deals,
  daily,
  puzzles,
  learn,
  myGames,
  sync,
  club,
  clubResults,
  clubRounds,
  clubMerges,
  clubOrganising,
  choice,
  review,
  practice,
  dealCheck,
  online,
  player,
  me,
};
