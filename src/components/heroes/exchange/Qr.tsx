import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** All that version 25 holds. Its squares are under 3 px wide on a phone, and a camera would miss finer ones. */
export const QR_LENGTH = 1273;

export function Qr({ text }: { text: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR-код ссылки"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
