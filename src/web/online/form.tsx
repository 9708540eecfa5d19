import type { ComponentChildren, JSX } from "preact";
import { useAttempt } from "./use-attempt.ts";

interface FormProps {
  title: string;
  action: string;
  onSubmit(): Promise<unknown>;
  children: ComponentChildren;
}

/** A form that asks the server for one thing at a time, and says why if it is refused. */
export function Form({ title, action, onSubmit, children }: FormProps): JSX.Element {
  const { attempt, busy, problem } = useAttempt();
  function submit(event: Event): void {
    event.preventDefault();
    if (!busy) attempt(onSubmit);
  }
  return (
    <form class="panel" onSubmit={submit}>
      <h2>{title}</h2>
      {children}
      <p class="problem bad" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
