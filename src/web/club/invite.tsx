import type { JSX } from "preact";
import { club } from "../../text/en/page/club.ts";
import { online } from "../../text/en/page/online.ts";
import { LoopbackHint } from "../online/invitation.tsx";
import { text } from "../platform/language.ts";
import { ShareField } from "../share/share-field.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { ClubPage } from "./club-page.tsx";
import type { VisitProps } from "./visit.ts";

/** The QR code, and the code in groups of four. */
export function JoinCodes({ visit }: VisitProps): JSX.Element {
  const t = text({ online });
  const { link, loopbackOnly } = visit.state.invitation;
  return (
    <div class="join-codes">
      {!loopbackOnly && <QrCode text={link} />}
      <p>
        <span class="unseen">{t.online.code}</span>{" "}
        <b class="club-code display">{visit.club.code.replace(/.{4}(?=.)/g, "$& ")}</b>
      </p>
      {loopbackOnly && <LoopbackHint />}
    </div>
  );
}

export function InvitePanel({ visit }: VisitProps): JSX.Element {
  const t = text({ club, online });
  const { link } = visit.state.invitation;
  return (
    <section class="panel">
      <h2 class="band">{t.club.inviteTitle}</h2>
      <JoinCodes visit={visit} />
      <ShareField key={link} label={t.online.link} link={link} />
      <small>{t.club.inviteText}</small>
    </section>
  );
}

export function InvitePage({ visit }: VisitProps): JSX.Element {
  return (
    <ClubPage visit={visit} title={visit.name}>
      <InvitePanel visit={visit} />
    </ClubPage>
  );
}
