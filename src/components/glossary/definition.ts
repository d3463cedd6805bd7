/** The popover with a term's definition, which is read from the glossary page itself. */
const MARGIN = 8;

let glossary: Promise<Document> | undefined;
let shownFor: HTMLAnchorElement | undefined;
let byHover = false;

const popover = Object.assign(document.createElement('div'), {
  className: 'definition',
  popover: 'auto',
  role: 'dialog',
  tabIndex: -1,
});

function place(link: Element): void {
  const { left, top, bottom } = link.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = popover;
  popover.style.left = `${scrollX + Math.max(MARGIN, Math.min(left, document.body.clientWidth - offsetWidth - MARGIN))}px`;
  popover.style.top = `${scrollY + (top > offsetHeight + 2 * MARGIN && bottom > innerHeight / 2 ? top - offsetHeight - MARGIN : bottom + MARGIN)}px`;
}

export async function show(link: HTMLAnchorElement, hovering: boolean): Promise<void> {
  if (hovering && link === shownFor && popover.matches(':popover-open')) return;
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

/** One that was opened by a tap or a key stays until it is dismissed. */
export function hideIfHovered(): void {
  if (byHover && popover.isConnected) popover.togglePopover(false);
}
