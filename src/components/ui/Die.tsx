import type { JSX } from 'preact';
import './Die.css';

/** For each face, the cells of a 3 × 3 grid that hold a pip. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

interface Props {
  face: number;
  sides: number;
  dropped?: boolean;
}

export function Die({ face, sides, dropped }: Props): JSX.Element {
  const pip = (cell: string): string =>
    `M${12 + (Number(cell) % 3) * 10} ${12 + Math.floor(Number(cell) / 3) * 10}h0`;
  return (
    <svg
      class={dropped ? 'die dropped' : 'die'}
      viewBox="0 0 44 44"
      role="img"
      aria-label={`кубик: ${face}${dropped ? ', не в счёт' : ''}`}
    >
      {sides === 6 ? (
        <>
          <rect x="2" y="2" width="40" height="40" rx="8" />
          <path class="pips" d={[...(PIPS[face - 1] ?? '')].map(pip).join('')} />
        </>
      ) : (
        <>
          <path d="M22 1l19 10.5v21L22 43 3 32.5v-21z" />
          <path
            class="facets"
            d="M22 6l15 25H7zM22 1v5M3 11.5 22 6l19 5.5L37 31l4 1.5M3 11.5 7 31l-4 1.5M7 31l15 12 15-12"
          />
          <text x="22" y="28.5">
            {face}
          </text>
        </>
      )}
    </svg>
  );
}
