import type { JSX } from "preact";
import type { OnlineState } from "../../client/index.ts";
import { dealCheck } from "../../text/en/page/deal-check.ts";
import { text } from "../platform/language.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Fold } from "../ui/fold.tsx";
import { Icon } from "../ui/icon.tsx";
import { seatNames } from "./seats.tsx";
import "./deal-dialog.css";

export function DealDialog({ state, onClose }: { state: OnlineState; onClose(): void }): JSX.Element {
  const t = text({ dealCheck });
  const check = state.dealCheck;
  const facts = [
    [t.dealCheck.commitment, check?.commitment ?? state.commitment],
    [t.dealCheck.secret, check?.secret],
    ...(check?.shares ?? []).map((share, seat) => [t.dealCheck.shareOf(seatNames(state.seats)[seat] ?? ""), share]),
  ];
  return (
    <Dialog title={t.dealCheck.title} onClose={onClose}>
      {check ? (
        <p class={check.holds ? "deal-verdict good" : "deal-verdict bad"}>
          <Icon name={check.holds ? "check" : "close"} />
          <b>{check.fault ? t.dealCheck.faults[check.fault] : t.dealCheck.holds}</b>
        </p>
      ) : (
        <p class="deal-verdict">
          <b>{t.dealCheck.pending}</b>
        </p>
      )}
      <p>{t.dealCheck.scheme}</p>
      {check?.holds && (
        <p>
          {check.contributed
            ? t.dealCheck.contributed
            : check.promised
              ? t.dealCheck.notContributed
              : t.dealCheck.notPromised}
        </p>
      )}
      {check?.promiseChanged && <p>{t.dealCheck.promiseChanged}</p>}
      <Fold title={t.dealCheck.numbers} open={check?.holds === false}>
        <dl class="hashes">
          {facts.map(
            ([label, value]) =>
              value && (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
      </Fold>
      <small>{t.dealCheck.limits}</small>
    </Dialog>
  );
}
