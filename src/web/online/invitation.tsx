// The links to a table: the invitation, a seat's private link, and the address within its club.
import "./invitation.css";
import type { JSX } from "preact";
import { type OnlineTable, seatLink } from "../../client/index.ts";
import { online } from "../../text/en/page/online.ts";
import { text } from "../platform/language.ts";
import { ShareField } from "../share/share-field.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { useTableState } from "../ui/use-table-state.ts";
import { routeInClub, spacedCode } from "./table-address.ts";

/** For a link that no friend could open: the two ways to start the server so that they can. */
export function LoopbackHint(): JSX.Element {
  const t = text({ online }).online;
  return (
    <p class="aside">
      {t.loopbackOnly} <code>npm run lan</code> {t.forNetwork} <code>npm run share</code> {t.forAnywhere}
    </p>
  );
}

export function InvitationPanel({ table }: { table: OnlineTable }): JSX.Element {
  const t = text({ online });
  const state = useTableState(table);
  const { url, link: ownLink, loopbackOnly } = state.invitation;
  const inClub = routeInClub(state.club, table.code);
  const link = inClub ? `${url}/#/${inClub}` : ownLink;
  return (
    <>
      <div class="invitation">
        {!loopbackOnly && <QrCode text={link} />}
        <p>
          <span class="display">{t.online.invite}</span> <span class="unseen">{t.online.code}</span>{" "}
          <b class="code display">{spacedCode(table.code)}</b>
        </p>
      </div>
      <ShareField key={link} label={t.online.link} link={link} />
      {loopbackOnly && <LoopbackHint />}
    </>
  );
}

export function SeatLinkDialog({ table, onClose }: { table: OnlineTable; onClose(): void }): JSX.Element {
  const t = text({ online });
  const link = seatLink(useTableState(table).invitation.url, table.code, table.token);
  return (
    <Dialog title={t.online.otherDevice} onClose={onClose}>
      <p>{t.online.otherDeviceText}</p>
      <QrCode text={link} />
      <CopyField label={t.online.privateLink} link={link} />
    </Dialog>
  );
}
