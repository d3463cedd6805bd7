import type { JSX } from 'preact';
import './Track.css';

interface Props {
  label: string;
  filled: number;
  slots: number;
}

/** A row of boxes to tick off, as on a paper sheet. */
export function Track({ label, filled, slots }: Props): JSX.Element {
  return (
    <span class="track" role="img" aria-label={`${label}: ${filled} из ${slots}`}>
      {label}
      {Array.from({ length: Math.max(slots, filled) }, (_, index) => (
        <i class={index < filled ? 'filled' : undefined} />
      ))}
    </span>
  );
}
