// What a server's parts announce of their work, for whoever measures it. With nobody listening it costs next to nothing.
import { channel } from "node:diagnostics_channel";

interface Signal<Message> {
  publish(message: Message): void;
  /** Returns the function that stops listening. */
  listen(listener: (message: Message) => void): () => void;
}

function signal<Message>(name: string): Signal<Message> {
  const named = channel(`detonator:${name}`);
  return {
    publish: (message) => named.publish(message),
    listen(listener) {
      const hear = (message: unknown): void => listener(message as Message);
      named.subscribe(hear);
      return () => named.unsubscribe(hear);
    },
  };
}

/** The milliseconds from a move's arrival to its answer. */
export const moveAnswered: Signal<number> = signal("move");
/** The milliseconds that a commit of tables' entries took. */
export const committed: Signal<number> = signal("commit");
/** The code that a request or a connection was refused with. */
export const refused: Signal<string> = signal("refusal");
/** The kind of a push service's answer. */
export const pushed: Signal<string> = signal("push");
