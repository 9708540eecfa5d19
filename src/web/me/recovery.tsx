import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { me as meText } from "../../text/en/page/me.ts";
import { useRequest } from "../network/requests.tsx";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { linkTo } from "../platform/router.ts";
import type { Me } from "../player/me.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Confirm } from "../ui/dialog.tsx";

interface RecoveryProps {
  me: Me;
  exists: boolean;
  /** A code that has just been made, or else empty. */
  code: string;
  makeCode(): Promise<void>;
}

/** A new code shows in the panel and not in a dialog, which a stray tap would close for ever. */
export function Recovery({ me, exists, code, makeCode }: RecoveryProps): JSX.Element {
  const t = text({ me: meText });
  const { request, busy, problem } = useRequest();
  const [replacing, setReplacing] = useState(false);
  const panel = useRef<HTMLElement>(null);
  // The code may have been asked for from the list of devices, and it is shown only once.
  useEffect(() => void (code && panel.current?.scrollIntoView({ block: "nearest" })), [code]);
  const make = (): void => void (busy || request(makeCode));
  const save = (): void =>
    download("detonator-recovery-code.txt", t.me.recoveryFile(me.name, linkTo("me"), code), "text/plain");
  return (
    <section ref={panel} class="panel">
      <h2>{t.me.recovery}</h2>
      <p role="status">{code ? t.me.recoveryText : exists ? t.me.hasRecovery : t.me.noRecovery}</p>
      <p class="problem bad" role="alert">
        {problem}
      </p>
      {code ? (
        <>
          <p class="recovery-code display" translate={false}>
            {code}
          </p>
          <CopyField label={t.me.recovery} link={code} />
          <Button onClick={save}>{t.me.download}</Button>
        </>
      ) : (
        <Button onClick={exists ? () => setReplacing(true) : make}>
          {exists ? t.me.replaceRecovery : t.me.makeRecovery}
        </Button>
      )}
      {replacing && (
        <Confirm
          title={t.me.recovery}
          message={t.me.replaceRecoveryText}
          action={t.me.replaceRecovery}
          onConfirm={make}
          onClose={() => setReplacing(false)}
        />
      )}
    </section>
  );
}
