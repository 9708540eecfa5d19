// The least that a page built on boardgame.io must load: its client, with no game and no screen.
import { Client } from "boardgame.io/client";

Client({ game: {}, debug: false }).start();
