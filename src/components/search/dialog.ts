/** The search dialog: what opens and closes it, and the warming of search in idle time. */
import { whenIdle } from '../chrome/idle.ts';
import { connectSearchBox, loadResults } from './search-box.ts';

let opened: { dialog: HTMLDialogElement; input: HTMLInputElement } | undefined;

/** A link to the part that is already the target would not flash again by itself. */
function flashAgain(link: HTMLAnchorElement): void {
  const part = link.href === location.href ? document.querySelector(':target') : null;
  if (!part) return;
  part.classList.remove('arrived');
  requestAnimationFrame(() => part.classList.add('arrived'));
}

function createDialog(): NonNullable<typeof opened> {
  const template = document.getElementById('search-template') as HTMLTemplateElement;
  const dialog = document.body.appendChild(
    document.importNode(template.content, true).firstElementChild as HTMLDialogElement,
  );
  dialog.addEventListener('click', ({ target, defaultPrevented }) => {
    const link = (target as Element).closest('a');
    if (link) flashAgain(link);
    if (target === dialog || (link && !defaultPrevented) || (target as Element).closest('[data-close]'))
      dialog.close();
  });
  // In a search field the first Escape would only clear the text.
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Escape' || document.querySelector(':popover-open')) return;
    event.preventDefault();
    dialog.close();
  });
  return { dialog, input: connectSearchBox(dialog) };
}

function openSearch(): void {
  const { dialog, input } = (opened ??= createDialog());
  if (!dialog.open) dialog.showModal();
  input.focus();
  input.select();
}

document.getElementById('open-search')?.addEventListener('click', openSearch);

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

// A failure here is reported when the reader opens search.
whenIdle(
  () =>
    void loadResults().then(
      ({ warm }) => warm(),
      () => undefined,
    ),
);
