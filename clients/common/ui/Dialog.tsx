import { mdiClose } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr, trc } from "../i18n/translate";
import { Button } from "./Button";
import { useJustChanged } from "./useJustChanged";
import "./overlays.css";

interface Props {
  title: string;
  onClose(): void;
  /** A tap on the backdrop does not close the dialog. */
  ignoreBackdrop?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. On a phone it is a bottom sheet, within reach of the thumb. */
export function Dialog({ title, onClose, ignoreBackdrop, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  // A drag from a field to the backdrop, as when selecting text, is also a click on the dialog element.
  const pressedBackdrop = useRef(false);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onClose={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        pressedBackdrop.current = event.target === dialog.current;
      }}
      onClick={(event) => event.target === dialog.current && pressedBackdrop.current && !ignoreBackdrop && close()}
    >
      <div class="stack">
        <header class="row">
          <h2 class="grow">{title}</h2>
          <Button look="quiet" icon={mdiClose} label={trc("closes a dialog", "Close")} onClick={close} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  icon?: string;
  label?: string;
  look?: "danger" | "quiet" | "plain";
  question: string;
  warnings?: ComponentChildren;
  consequence: string;
  answer: string;
  onConfirm(): unknown;
  /** A less usual way to say yes, offered above the other answers. */
  alternative?: { hint: string; answer: string; onConfirm(): unknown };
  children?: ComponentChildren;
}

/** A button that asks for confirmation, for an action that cannot be undone. */
export function ConfirmButton({
  question,
  warnings,
  consequence,
  answer,
  onConfirm,
  alternative,
  look = "danger",
  ...button
}: ConfirmProps) {
  const [asking, setAsking] = useState(false);
  // On a phone the alternative opens under the finger, where a double tap would press it.
  const justAsked = useJustChanged(asking);
  const confirm = (action: () => unknown) => () => {
    setAsking(false);
    action();
  };
  return (
    <>
      <Button {...button} look={look} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          {warnings}
          <p>{consequence}</p>
          {alternative && (
            <div class="row">
              <p class="grow hint">{alternative.hint}</p>
              <Button disabled={justAsked} onClick={confirm(alternative.onConfirm)}>
                {alternative.answer}
              </Button>
            </div>
          )}
          <div class="dialog-answers">
            <Button onClick={() => setAsking(false)}>{tr("Cancel")}</Button>
            <Button look="danger" onClick={confirm(onConfirm)}>
              {answer}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
