// Asking the server for something from a club's screen.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { online } from "../../text/en/page/online.ts";
import { useRequest } from "../network/requests.tsx";
import { text } from "../platform/language.ts";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Switch } from "../ui/fields.tsx";

export const Problem = ({ text }: { text: string }): JSX.Element => (
  <p class="problem panel warning" role="alert">
    {text}
  </p>
);

interface Question {
  title: string;
  message: string;
}

/** `act` runs a request, after asking any question. `dialogs` holds the question, or the reason for a refusal. */
export function useAction(): {
  act(run: () => Promise<unknown>, question?: Question): void;
  busy: boolean;
  dialogs: ComponentChildren;
} {
  const { request, busy, problem, dismiss } = useRequest();
  const [asked, setAsked] = useState<(Question & { onConfirm(): void }) | null>(null);
  return {
    act: (run, question) => (question ? setAsked({ ...question, onConfirm: () => request(run) }) : request(run)),
    busy,
    dialogs: asked ? (
      <Confirm {...asked} action={asked.title} onClose={() => setAsked(null)} />
    ) : (
      problem && (
        <Dialog title={text({ online }).online.notDone} onClose={dismiss}>
          <p>{problem}</p>
        </Dialog>
      )
    ),
  };
}

interface ActionProps {
  label: string;
  primary?: boolean;
  /** What the player must agree to first. */
  warning?: string;
  run(): Promise<unknown>;
}

export function Action({ label, primary, warning, run }: ActionProps): JSX.Element {
  const { act, busy, dialogs } = useAction();
  const press = (): void => act(run, warning ? { title: label, message: warning } : undefined);
  return (
    <>
      <button
        type="button"
        class={primary ? "button primary large" : "button"}
        aria-disabled={busy}
        onClick={() => busy || press()}
      >
        {label}
      </button>
      {dialogs}
    </>
  );
}

interface StoredSwitchProps {
  label: string;
  note: string;
  checked: boolean;
  store(checked: boolean): Promise<void>;
}

/** It moves at once, and goes back if the server refuses. */
export function StoredSwitch({ checked, store, ...words }: StoredSwitchProps): JSX.Element {
  const { act, busy, dialogs } = useAction();
  const [wanted, setWanted] = useState(checked);
  function change(on: boolean): void {
    setWanted(on);
    act(() => store(on));
  }
  return (
    <>
      <Switch {...words} checked={busy ? wanted : checked} onChange={change} />
      {dialogs}
    </>
  );
}

/** The answer to a query, which is asked again whenever `version` changes. It is null until it has come. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, version: unknown): [Answer | null, problem: string] {
  const { request, problem } = useRequest();
  const [answer, setAnswer] = useState<Answer | null>(null);
  useEffect(() => {
    let wanted = true;
    request(() => ask().then((answer) => wanted && setAnswer(answer)));
    return () => {
      wanted = false;
    };
  }, [version]);
  return [answer, problem];
}
