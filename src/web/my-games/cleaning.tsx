// After a sign-out this takes the place of every screen, until the player's games and progress have left the browser.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { formatRecord } from "../../rules/record/record.ts";
import { matchRecord } from "../../table/match.ts";
import { today } from "../../table/today.ts";
import { common } from "../../text/en/page/common.ts";
import { sync } from "../../text/en/page/sync.ts";
import { describeFailure } from "../archive/failure.ts";
import { unreadable } from "../local/save.ts";
import { unfinishedMatch } from "../local/use-start.tsx";
import { download } from "../platform/download.ts";
import { text } from "../platform/language.ts";
import { myName } from "../platform/settings.ts";
import { me, pendingCleanup } from "../player/me.ts";
import { bringBack, holdsOnlyCopy, wipeBrowser } from "../sync/browser-data.ts";
import { exclusively } from "../sync/syncing.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { useKeptFocus } from "../ui/focus.ts";
import { exportAll } from "./export-all.ts";

/** Resolves with false, and removes nothing, if `mayWipe` says no. */
const clean = (mayWipe: () => Promise<boolean>): Promise<boolean> =>
  exclusively(async () => {
    // Another tab may have done it, and the next player's games may have begun to arrive.
    if (!pendingCleanup.peek()) return true;
    if (!(await mayWipe())) return false;
    await wipeBrowser();
    if (!me.peek()) await bringBack().catch(console.warn);
    myName.set(me.peek()?.name ?? "");
    pendingCleanup.set(null);
    return true;
  });

async function saveEverything(): Promise<void> {
  await exportAll();
  const match = unfinishedMatch();
  if (match) download(`detonator-${today()}.json`, formatRecord(matchRecord(match)));
  if (unreadable.value) download(`detonator-${today()}.txt`, unreadable.value, "text/plain");
}

export function Cleaning(): JSX.Element {
  const t = text({ common, sync });
  const [step, setStep] = useState<"checking" | "offered" | "saved" | "confirming">("checking");
  const [problem, setProblem] = useState("");
  const focus = useKeptFocus();
  function fail(error: unknown): void {
    setStep("offered");
    setProblem(describeFailure(error));
  }
  useEffect(() => {
    const isAllSaved = async (): Promise<boolean> =>
      !(await holdsOnlyCopy(pendingCleanup.peek() === "copy-lost").catch(() => true));
    clean(isAllSaved).then((isDone) => isDone || setStep("offered"), fail);
  }, []);
  const save = (): unknown => saveEverything().then(() => setStep("saved"), fail);
  const remove = (): unknown => clean(async () => true).catch(fail);
  const { cleaning } = t.sync;
  return (
    <main class="page" ref={focus}>
      {step === "checking" ? (
        <p class="waiting" role="status">
          {t.common.loading}
        </p>
      ) : (
        <>
          <header class="bar">
            <h1 tabIndex={-1}>{cleaning.title}</h1>
          </header>
          <section class="panel">
            <p role="status">{step === "saved" ? cleaning.saved : cleaning.text}</p>
            <Button primary={step !== "saved"} onClick={save}>
              {cleaning.save}
            </Button>
            <Button primary={step === "saved"} onClick={step === "saved" ? remove : () => setStep("confirming")}>
              {cleaning.remove}
            </Button>
            <p class="problem bad" role="alert">
              {problem}
            </p>
          </section>
        </>
      )}
      {step === "confirming" && (
        <Confirm
          title={cleaning.remove}
          message={cleaning.confirm}
          action={cleaning.removeAnyway}
          onConfirm={remove}
          onClose={() => setStep("offered")}
        />
      )}
    </main>
  );
}
