import type { JSX } from "preact";
import { noServer } from "../../text/en/page/no-server.ts";
import { SetupLink } from "../local/quick-game.tsx";
import { text } from "../platform/language.ts";
import { route } from "../platform/router.ts";
import { Page } from "../ui/page.tsx";

/** What a static host shows in place of every screen that needs a game server. */
export function NoServer(): JSX.Element {
  const t = text({ noServer }).noServer;
  const [screen, code = "new"] = route.value;
  const isLink = screen !== "online" && !["new", "open"].includes(code);
  return (
    <Page title={t.title}>
      {isLink && (
        <p class="panel warning" role="alert">
          {t.linkFails}
        </p>
      )}
      <SetupLink />
      <section class="panel">
        <h2 class="band">{t.onlineTitle}</h2>
        <p>{t.needsServer}</p>
        <p>{t.toJoin}</p>
        <p>
          {t.toHost} <code>npm run share</code>
        </p>
      </section>
    </Page>
  );
}
