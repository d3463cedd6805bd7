import type { JSX } from 'preact';
import { emblemAddress } from '../../../book/addresses.ts';
import { href } from '../../../book/site.ts';

/** The picture of the move, skill or harm category at an address. */
export function Emblem({ of }: { of: string }): JSX.Element {
  return (
    <svg class="emblem" aria-hidden="true">
      <use href={href(emblemAddress(of))} />
    </svg>
  );
}
