/** The button and the keys that lead to search: to the dialog, or on the search page to its own field. */
import { loadSearch } from './search-box.ts';
import { followHistory, openDialog } from './search-dialog.ts';

function openSearch(): void {
  const input = document.querySelector<HTMLInputElement>('main [role=search] input') ?? openDialog();
  input.focus();
  input.select();
}

export function bindSearchOpeners(): void {
  followHistory();
  const button = document.getElementById('open-search');
  button?.addEventListener('click', openSearch);
  button?.addEventListener('pointerdown', loadSearch);

  // By physical key, so that both shortcuts work in a Russian layout.
  addEventListener('keydown', (event) => {
    const typing = (event.target as Element).matches?.(
      'input:not([type=checkbox], [type=radio]), textarea, select',
    );
    const command = event.ctrlKey || event.metaKey;
    if (
      event.altKey ||
      !(command ? event.code === 'KeyK' : !typing && (event.code === 'Slash' || event.key === '/'))
    )
      return;
    event.preventDefault();
    openSearch();
  });
}
