import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

/** Text in a field that selects itself, to be copied by hand. */
export function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <label class="field copy-field">
      <span>{label}</span>
      <input type="text" readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}

/** False where there is no clipboard, as over plain http, or the browser refuses. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

export function CopyButton({ text }: { text: string }): JSX.Element {
  const [copied, setCopied] = useState<boolean>();
  return (
    <>
      <button
        type="button"
        class="link"
        aria-live="polite"
        onClick={() => void copyText(text).then(setCopied)}
      >
        {copied ? 'Скопировано' : 'Копировать'}
      </button>
      {copied === false && <CopyField label="Выдели и скопируй вручную" text={text} />}
    </>
  );
}
