/** Opens a glossary link's definition in place. The definitions are read from the glossary page itself. */
const TERM = 'a[href*="/glossary/#"]:not(.hit-link, .definition a)';
const HOVER_DELAY_MS = 250;
const MARGIN = 8;

let glossary: Promise<Document> | undefined;
let shownFor: HTMLAnchorElement | undefined;
let byHover = false;
let timer: number | undefined;

const popover = Object.assign(document.createElement('div'), {
  className: 'definition',
  popover: 'auto',
  role: 'dialog',
  tabIndex: -1,
});

const termAt = (target: EventTarget | null): HTMLAnchorElement | null => (target as Element).closest?.(TERM);

function place(link: Element): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = popover;
  popover.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, document.body.clientWidth - offsetWidth - MARGIN))}px`;
  popover.style.top = `${scrollY + (top > offsetHeight + 2 * MARGIN && bottom > innerHeight / 2 ? top - offsetHeight - MARGIN : bottom + MARGIN)}px`;
}

async function show(link: HTMLAnchorElement, hovering: boolean): Promise<void> {
  [shownFor, byHover] = [link, hovering];
  popover.textContent = `${link.textContent}…`;
  popover.ariaLabel = link.textContent;
  // Outside an open modal dialog everything is inert.
  (link.closest('dialog') ?? document.body).append(popover);
  popover.showPopover();
  place(link);
  if (!hovering) popover.focus({ preventScroll: true });
  glossary ??= fetch(link.pathname).then(async (response) =>
    new DOMParser().parseFromString((await response.text()).replace(/^.*<main/s, '<main'), 'text/html'),
  );
  const entry = (await glossary.catch(() => (glossary = undefined)))?.getElementById(link.hash.slice(1));
  if (shownFor !== link) return;
  const list = Object.assign(document.createElement('dl'), { className: 'glossary' });
  list.append(...(entry?.cloneNode(true).childNodes ?? []));
  popover.replaceChildren(
    entry
      ? list
      : Object.assign(document.createElement('a'), {
          href: link.href,
          text: 'Не загрузилось. Открыть словарь',
        }),
  );
  place(link);
}

addEventListener(
  'click',
  (event) => {
    const link = termAt(event.target);
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    clearTimeout(timer);
    void show(link, false);
  },
  true,
);

addEventListener('pointerover', ({ target, pointerType }) => {
  if (pointerType !== 'mouse') return;
  clearTimeout(timer);
  const link = termAt(target);
  const open = popover.matches(':popover-open');
  if (link && !(open && link === shownFor)) timer = window.setTimeout(() => show(link, true), HOVER_DELAY_MS);
  else if (!link && open && byHover && !popover.contains(target as Node))
    timer = window.setTimeout(() => popover.togglePopover(false), HOVER_DELAY_MS);
});

export {};
