import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useOwnId } from '../ids.tsx';
import './Modal.css';

interface Props {
  title: string;
  onClose: () => void;
  /** Gets the `value` of the submit button that closed the dialog, if it has one. */
  onAnswer?: (answer: string) => void;
  children: ComponentChildren;
}

export function Modal({ title, onClose, onAnswer, children }: Props): JSX.Element {
  const id = useOwnId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const submit = (event: SubmitEvent): void => {
    // Left to the form, the dialog would close only after it had been redrawn with the answer's effects.
    event.preventDefault();
    dialog.current?.close();
    onClose();
    const answer = event.submitter?.getAttribute('value');
    if (answer) onAnswer?.(answer);
  };
  return (
    <dialog
      class="modal"
      ref={dialog}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <form method="dialog" class="stack" onSubmit={submit}>
        {/* As the form's default button it keeps Enter in a checkbox from answering for the reader. */}
        <button hidden onClick={(event) => event.preventDefault()} />
        <h2 id={id}>{title}</h2>
        {children}
      </form>
    </dialog>
  );
}
