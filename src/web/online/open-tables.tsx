import "./online.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type TableStatus, tableStatuses } from "../../client/index.ts";
import { forgetSeat, mySeats } from "../state/my-seats.ts";
import { Icon } from "../ui/icon.tsx";
import { moreWords } from "../words/more.ts";
import { spacedCode } from "./invitation.tsx";
import { SERVER_URL } from "./server.ts";

const REFRESH_MS = 15_000;
const URGENCY = ["my-turn", "lobby", "waiting", undefined, "over"];

/** The first screen's list of this browser's seats, with those that are waiting for a move on top. */
export function OpenTables(): JSX.Element {
  const m = moreWords().online;
  const [statuses, setStatuses] = useState(new Map<string, TableStatus>());
  useEffect(() => {
    async function refresh(): Promise<void> {
      const seats = mySeats.peek();
      // With no connection the tables are still listed, only without news.
      const found = await tableStatuses(SERVER_URL, seats).catch(() => []);
      setStatuses(new Map(found.map((status, index) => [seats[index].token, status])));
      for (const [index, { status }] of found.entries()) if (status === "gone") forgetSeat(seats[index].token);
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  const tables = mySeats.value
    .map((seat) => ({ ...seat, news: statuses.get(seat.token) }))
    .sort((a, b) => URGENCY.indexOf(a.news?.status) - URGENCY.indexOf(b.news?.status));
  return (
    <ul class="open-tables" aria-label={m.myTables}>
      {tables.map(({ code, token, news }) => {
        const others = news?.names.filter((name, seat) => name && seat !== news.seat).join(", ");
        return (
          <li key={token}>
            <a class="tile" href={`#/t/${code}/${token}`} data-status={news?.status}>
              <Icon name={news?.status === "my-turn" ? "play" : "link"} />
              <b>{[news && m.statuses[news.status], m.table(spacedCode(code))].filter(Boolean).join(" · ")}</b>{" "}
              <small>{others}</small>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
