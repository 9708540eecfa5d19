import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { type OnlineTable, seatLink, shortCode } from "../../client/index.ts";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { moreWords } from "../ui/more.ts";
import "./invitation.css";

/** A code's short form in two halves, which is easier to read aloud. */
export const spacedCode = (code: string): string => shortCode(code).replace(/^.../, "$& ");

function QrCode({ link }: { link: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { border: 3 }), [link]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={moreWords().online.qr}>
      <path d={squares.join("")} />
    </svg>
  );
}

export function InvitationPanel({ table }: { table: OnlineTable }): JSX.Element {
  const m = moreWords().online;
  const { link, loopbackOnly } = table.state.invitation;
  return (
    <>
      <div class="invitation">
        {!loopbackOnly && <QrCode link={link} />}
        <p>
          <small>{m.code}</small> <b class="code">{spacedCode(table.code)}</b>
        </p>
      </div>
      <CopyField label={m.link} link={link} />
      {loopbackOnly && (
        <p class="aside">
          {m.loopbackOnly} <code>npm run lan</code>
        </p>
      )}
    </>
  );
}

export function SeatLinkDialog({ table, onClose }: { table: OnlineTable; onClose(): void }): JSX.Element {
  const m = moreWords().online;
  const link = seatLink(table.state.invitation.url, table.code, table.token);
  return (
    <Dialog title={m.otherDevice} onClose={onClose}>
      <p>{m.otherDeviceText}</p>
      <QrCode link={link} />
      <CopyField label={m.privateLink} link={link} />
    </Dialog>
  );
}
