/** Brings a search box to life: loads the results list, and lets the arrows walk it. */
export const loadResults = (): Promise<typeof import('./Results.tsx')> => import('./Results.tsx');

export function connectSearchBox(box: Element): HTMLInputElement {
  const input = box.querySelector('input') as HTMLInputElement;
  const failure = box.querySelector('.complaint') as HTMLElement;
  // A browser remembers a failed import until the page changes, so the retry is the search page.
  failure.querySelector('button')?.addEventListener('click', () => input.form?.submit());
  loadResults().then(
    ({ mountResults }) => mountResults(input, box.querySelector('.search-results') as Element),
    () => (failure.hidden = false),
  );

  box.addEventListener('keydown', (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[(event as KeyboardEvent).key];
    const stops = [input, ...box.querySelectorAll<HTMLElement>('.hit-link')];
    const at = stops.indexOf(event.target as HTMLElement);
    if (!by || at < 0) return;
    event.preventDefault();
    stops.at((at + by) % stops.length)?.focus();
  });
  return input;
}
