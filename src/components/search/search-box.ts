/** Brings a search box to life: loads the results list, and lets the arrows walk it. */
import { href } from '../../book/site.ts';
import { reportFailures } from '../../loading/failure.ts';
import { lazy } from '../../loading/lazy.ts';
import { GAMES, type Game } from '../../rules/games.ts';
import { lexicon } from '../../search/published.ts';
import type { Ranking } from '../../search/rank.ts';

export interface SearchBox {
  input: HTMLInputElement;
  scope: Ranking;
  /** On the search page: keeps its address in step with the query and the filter. */
  onScope?: (scope: Ranking) => void;
}

const results = lazy(() => import('./Results.tsx'));

/** The names are fetched beside the code, not after it. */
export function loadSearch(): void {
  for (const part of [results, lexicon]) void part.load();
}

export const gameNamed = (id: string | null | undefined): Game | undefined =>
  GAMES.find((game) => game === id);

export const searchAddress = (q: string, { reading, only }: Ranking): string =>
  `${href('/search/')}?${new URLSearchParams({ q, ...(reading && { from: reading }), ...(only && { only }) })}`;

export function connectSearchBox(element: Element, box: SearchBox): void {
  const target = element.querySelector('.search-results') as Element;
  const stopReporting = reportFailures([results], target, 'поиск');
  loadSearch();
  void results.load().then(({ mountResults }) => {
    stopReporting();
    mountResults(box, target);
  });

  element.addEventListener('keydown', (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[(event as KeyboardEvent).key];
    const stops = [box.input, ...element.querySelectorAll<HTMLElement>('.hit-link')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (!by || at < 0) return;
    event.preventDefault();
    stops.at((at + by) % stops.length)?.focus();
  });
}
