import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { share as shareText } from "../../text/en/page/share.ts";
import { text } from "../platform/language.ts";
import { IconButton } from "../ui/button.tsx";
import { CopyField, type CopyFieldProps } from "../ui/copy-field.tsx";
import "./share-field.css";

/** The user closed the share sheet, or tapped again while it was opening. */
const HARMLESS_ERRORS = ["AbortError", "InvalidStateError"];

/** A link that one tap copies, or sends through the device's share sheet if it has one. */
export function ShareField({ label, link, message }: CopyFieldProps): JSX.Element {
  const t = text({ share: shareText }).share;
  const [refused, setRefused] = useState(false);
  function share(): void {
    setRefused(false);
    navigator.share({ text: message, url: link }).catch(({ name }) => setRefused(!HARMLESS_ERRORS.includes(name)));
  }
  return (
    <div class="share-field">
      <CopyField label={label} link={link} message={message} />
      {"share" in navigator && <IconButton icon="share" label={`${t.title}: ${label}`} onClick={share} />}
      {refused && <small role="alert">{t.refused}</small>}
    </div>
  );
}
