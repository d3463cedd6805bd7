import type { JSX } from 'preact';

interface Props {
  what: string;
  verb?: string;
  onClick: () => void;
}

export function RemoveButton({ what, verb = 'Убрать', onClick }: Props): JSX.Element {
  return (
    <button type="button" class="remove" aria-label={`${verb}: ${what}`} title={verb} onClick={onClick}>
      ×
    </button>
  );
}
