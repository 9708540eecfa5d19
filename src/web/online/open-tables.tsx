import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shortCode, type TableStatus } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { amendSeat, isMissing, keepSeat, type MySeat } from "../network/my-seats.ts";
import { text } from "../platform/language.ts";
import { LostPlayerTile } from "../player/lost-player-tile.tsx";
import { me } from "../player/me.ts";
import { overview, refreshOverview } from "../player/session.ts";
import { setBadge } from "../push/shown.ts";
import { IconButton } from "../ui/button.tsx";
import { Tile } from "../ui/tile.tsx";
import { collectMissedGames } from "./missed-games.ts";
import { checkSeats, heldSeats } from "./seat-status.ts";
import { seatNames } from "./seats.tsx";
import { routeInClub, spacedCode } from "./table-address.ts";
import "./open-tables.css";

const REFRESH_MS = 15_000;
/** Time enough to go back for another game. The table is listed again if one is dealt later. */
const FINISHED_LISTED_MS = 15 * 60_000;
const URGENCY = ["my-turn", "lobby", "waiting", "unavailable", undefined, "over"];

const isListed = (seat: MySeat): boolean =>
  !isMissing(seat) && Date.now() - (seat.finishedSince ?? Date.now()) < FINISHED_LISTED_MS;

function othersAt({ names, seat }: TableStatus): string {
  const others = names.map((name, each) => (name && each !== seat ? { name, bot: null } : null));
  return seatNames(others).filter(Boolean).join(", ");
}

interface Listed {
  code: string;
  /** Only a seat that this browser has sat in has a token here. */
  seat?: MySeat;
  news?: TableStatus;
}

/** This browser's seats and the player's others, each once, with those that are waiting for a move on top. */
function listTables(statuses: Map<string, TableStatus>): Listed[] {
  const held = heldSeats().map((seat) => ({ code: seat.code, seat, news: statuses.get(seat.token) }));
  const isHeld = ({ code, seat: number }: TableStatus): boolean =>
    held.some(
      ({ seat, news }) =>
        !isMissing(seat) && shortCode(seat.code) === shortCode(code) && (news?.seat ?? number) === number,
    );
  const elsewhere = (overview.value?.seats ?? []).filter((news) => news.status !== "over" && !isHeld(news));
  // A seat can have two tokens here: this device's own, and one from a private link.
  const once = held
    .filter(({ seat }) => isListed(seat))
    .filter(({ news }, index, all) => !news || index === all.findIndex((other) => isSameSeat(news, other.news)));
  return [...once, ...elsewhere.map((news) => ({ code: news.code, news }))].sort(
    (a, b) => URGENCY.indexOf(a.news?.status) - URGENCY.indexOf(b.news?.status),
  );
}

const isSameSeat = (a: TableStatus, b: TableStatus | undefined): boolean =>
  a.seat === b?.seat && shortCode(a.code) === shortCode(b.code);

/** The first screen's list of what waits: nights that are running, and open tables. */
export function OpenTables(): JSX.Element {
  const t = text({ online });
  const [statuses, setStatuses] = useState(new Map<string, TableStatus>());
  useEffect(() => {
    // With no connection the tables are still listed, only without news.
    function refresh(): void {
      void checkSeats(heldSeats()).then(setStatuses);
      if (me.peek()) void refreshOverview();
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [me.value?.key]);
  const standing = [...statuses.values(), ...(overview.value?.seats ?? [])].map(({ status }) => status).join();
  useEffect(() => void collectMissedGames(), [standing]);

  const tables = listTables(statuses);
  const nights = overview.value?.clubs.filter((club) => club.nightRunning) ?? [];
  const waiting = nights.length + tables.filter(({ news }) => news?.status === "my-turn").length;
  const hasNews = statuses.size > 0 || overview.value !== null;
  useEffect(() => void (hasNews && setBadge(waiting)), [hasNews, waiting]);

  return (
    <>
      <LostPlayerTile />
      {nights.length + tables.length > 0 && (
        <ul class="open-tables" aria-label={t.online.myTables}>
          {nights.map(({ id, code, name }) => (
            <li key={id}>
              <Tile href={`#/c/${code}`} icon="trophy" title={t.online.nightRunning} note={name} data-status="night" />
            </li>
          ))}
          {tables.map((table) => (
            <OpenTable key={table.seat?.token ?? table.code} {...table} />
          ))}
        </ul>
      )}
    </>
  );
}

function OpenTable({ code, seat, news }: Listed): JSX.Element {
  const t = text({ online });
  const title = t.online.table(spacedCode(code));
  const club = overview.value?.seats.find((mine) => isSameSeat(mine, news))?.club;
  return (
    <li>
      {/* The link can be copied, so it holds no token. Of two seats at one table, the last kept is taken. */}
      <Tile
        href={`#/${routeInClub(club, code) ?? `t/${code}`}`}
        icon={news?.status === "my-turn" ? "play" : "link"}
        title={[news && t.online.statuses[news.status], title].filter(Boolean).join(" · ")}
        note={news && othersAt(news)}
        data-status={news?.status}
        onClick={() => seat && keepSeat(seat)}
      />
      {seat && news?.status === "over" && (
        <IconButton
          icon="close"
          label={t.online.hide(title)}
          onClick={() => amendSeat(seat.token, () => ({ finishedSince: 0 }))}
        />
      )}
    </li>
  );
}
