import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { club } from "../../text/en/page/club.ts";
import { clubOrganising } from "../../text/en/page/club-organising.ts";
import { Form } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { refreshOverview } from "../player/session.ts";
import { NotifyToggle } from "../push/notify-toggle.tsx";
import { Action } from "./action.tsx";
import { ClubPage } from "./club-page.tsx";
import { ClubNameField } from "./found-club.tsx";
import { MergedPlayers } from "./merges.tsx";
import { SitOut } from "./night.tsx";
import type { VisitProps } from "./visit.ts";

export function ClubSettings({ visit }: VisitProps): JSX.Element {
  const t = text({ club }).club;
  const organiser = visit.self?.organiser;
  return (
    <ClubPage visit={visit} title={organiser ? t.organise : t.settings}>
      {organiser && <OrganiserTools visit={visit} />}
      {organiser && <MergedPlayers visit={visit} />}
      {!visit.state.open && <SitOut visit={visit} />}
      <div class="panel club-optional">
        <NotifyToggle />
      </div>
      <Action label={t.leave} warning={t.leaveText} run={() => visit.club.leave().then(refreshOverview)} />
    </ClubPage>
  );
}

function OrganiserTools({ visit: { club, state, go } }: VisitProps): JSX.Element {
  const t = text({ clubOrganising }).clubOrganising;
  const [name, setName] = useState(state.name);
  // Each leads to where its effect shows.
  const then = (place: string) => (): void => go(place, "replaceState");
  return (
    <>
      <Form quiet title={t.renameClub} action={t.rename} onSubmit={() => club.rename(name).then(then(""))}>
        <ClubNameField value={name} onInput={setName} />
      </Form>
      <Action label={t.replaceLink} warning={t.replaceText} run={() => club.replaceLink().then(then("invite"))} />
      <Action
        label={t.closeSeason(state.season.number)}
        warning={t.closeText}
        run={() => club.closeSeason().then(then("standings"))}
      />
      <p class="club-note">{t.membersHint}</p>
    </>
  );
}
