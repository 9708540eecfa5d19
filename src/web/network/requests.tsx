// Sending a request from a screen, and showing why the server refused it.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { connectAhead } from "../../client/transport.ts";
import { onWaking } from "../platform/waking.ts";
import { describeRefusal, SERVER_URL } from "./server.ts";

export type SendRequest = (action: () => Promise<unknown>) => void;

/** Runs something that the server may refuse, and keeps the reason for the screen. */
export function useRequest(): { request: SendRequest; busy: boolean; problem: string; dismiss(): void } {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState("");
  const request: SendRequest = (action) => {
    setBusy(true);
    setProblem("");
    action()
      .catch((error: unknown) => setProblem(describeRefusal(error)))
      .finally(() => setBusy(false));
  };
  return { request, busy, problem, dismiss: () => setProblem("") };
}

/** Connects to the server while a person fills in a form, so that the press need not wait for that. */
export const useConnectAhead = (): void => useEffect(() => connectAhead(SERVER_URL, onWaking), []);

interface FormProps {
  /** Without a title the form has no panel around it, which suits a dialog. */
  title?: string;
  action: string;
  /** Makes the button plain, as a screen should have only one primary button. */
  quiet?: boolean;
  onSubmit(): Promise<unknown>;
  children: ComponentChildren;
}

/** A form that asks the server for one thing at a time, and says why if it is refused. */
export function Form({ title, action, quiet, onSubmit, children }: FormProps): JSX.Element {
  const { request, busy, problem, dismiss } = useRequest();
  function submit(event: Event): void {
    event.preventDefault();
    if (!busy) request(onSubmit);
  }
  return (
    <form class={title ? "panel" : "stack"} onSubmit={submit} onInput={dismiss}>
      {title && <h2 class="band">{title}</h2>}
      {children}
      <p class="problem bad" role="alert">
        {problem}
      </p>
      <button type="submit" class={quiet ? "button" : "button primary"} aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
