import type { ComponentChildren, JSX } from "preact";
import { tableInPlay } from "../../club/tournament.ts";
import { clubRounds } from "../../text/en/page/club-rounds.ts";
import { text } from "../platform/language.ts";
import { Page } from "../ui/page.tsx";
import type { VisitProps } from "./visit.ts";

export function ToMyTable({ visit, code }: VisitProps & { code: string }): JSX.Element {
  return (
    <a class="button primary large" href={visit.href(`t/${code}`)}>
      {text({ clubRounds }).clubRounds.toMyTable}
    </a>
  );
}

/** The frame of a screen that leads back to the club's page. */
export function ClubPage({
  visit,
  title,
  children,
}: VisitProps & { title: string; children: ComponentChildren }): JSX.Element {
  const code = tableInPlay(visit.state.night, visit.state.me);
  return (
    <Page title={title} back={visit.href()}>
      {code && <ToMyTable visit={visit} code={code} />}
      {children}
    </Page>
  );
}
