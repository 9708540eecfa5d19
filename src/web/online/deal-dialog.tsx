import type { JSX } from "preact";
import type { OnlineState } from "../../client/index.ts";
import { Dialog } from "../ui/dialog.tsx";
import { moreWords } from "../ui/more.ts";
import { seatNames } from "./seat-names.ts";
import "./deal-dialog.css";

export function DealDialog({ state, onClose }: { state: OnlineState; onClose(): void }): JSX.Element {
  const m = moreWords().online.deal;
  const check = state.dealCheck;
  const facts = [
    [m.commitment, check?.commitment ?? state.commitment],
    [m.secret, check?.secret],
    ...(check?.shares ?? []).map((share, seat) => [m.shareOf(seatNames(state.seats)[seat] ?? ""), share]),
  ];
  return (
    <Dialog title={m.title} onClose={onClose}>
      {check && (
        <p class={check.holds ? "good" : "bad"}>
          <b>{check.fault ? m.faults[check.fault] : m.holds}</b>
        </p>
      )}
      <p>{m.scheme}</p>
      {check?.holds && <p>{check.contributed ? m.contributed : check.promised ? m.notContributed : m.notPromised}</p>}
      {check?.promiseChanged && <p>{m.promiseChanged}</p>}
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
      <small>{m.limits}</small>
    </Dialog>
  );
}
