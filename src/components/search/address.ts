import { href } from '../../book/site.ts';
import type { Ranking } from '../../search/rank.ts';

export const searchAddress = (q: string, { reading, only }: Ranking): string =>
  `${href('/search/')}?${new URLSearchParams({ q, ...(reading && { from: reading }), ...(only && { only }) })}`;
