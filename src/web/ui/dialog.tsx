import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../../text/en/page/common.ts";
import { text } from "../platform/language.ts";
import { Button, IconButton } from "./button.tsx";
import "./dialog.css";

/** How many dialogs are open. A local table holds its bots while any is. */
export const openDialogs: Signal<number> = signal(0);

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  // A press and a release in different places make a click on their common parent, which is the backdrop's element.
  // So selecting text and letting go outside is told from a click on the backdrop by both of its ends.
  const onBackdrop = useRef(false);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      // Closing it before it is removed is what gives focus back to its opener.
      dialog?.close();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={element}
      aria-labelledby={id}
      onCancel={onClose}
      onPointerDown={({ target }) => (onBackdrop.current = target === element.current)}
      onPointerUp={({ target }) => (onBackdrop.current &&= target === element.current)}
      onClick={({ target }) => onBackdrop.current && target === element.current && onClose()}
    >
      <div class="sheet">
        <h2 id={id} class="band">
          {title}
        </h2>
        {children}
        <IconButton icon="close" label={text({ common }).common.close} onClick={onClose} />
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  message: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function Confirm({ title, message, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{message}</p>
      <div class="buttons">
        <Button onClick={onClose}>{text({ common }).common.cancel}</Button>
        <Button primary onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
