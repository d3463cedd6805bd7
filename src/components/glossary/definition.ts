import { href } from '../../book/site.ts';
import { reportFailures } from '../../loading/failure.ts';
import { fetchOk, lazy } from '../../loading/lazy.ts';
import './definition.css';

/** The popover with a term's definition, which is read from the glossary page itself. */
const MARGIN = 8;

const glossary = lazy(async (signal) => {
  const page = await (await fetchOk(href('/glossary/'), signal)).text();
  // The head's styles would be refused by this page's policy, with a complaint in the console.
  return new DOMParser().parseFromString(page.slice(page.indexOf('<main')), 'text/html');
});
let stopReporting: (() => void) | undefined;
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
  stopReporting?.();
  stopReporting = reportFailures([glossary], popover, 'словарь');
  const entry = (await glossary.load()).getElementById(link.hash.slice(1));
  if (shownFor !== link) return;
  const list = Object.assign(document.createElement('dl'), { className: 'glossary' });
  list.append(...(entry?.cloneNode(true).childNodes ?? []));
  popover.replaceChildren(list);
  place(link);
}

/** One that was opened by a tap or a key stays until it is dismissed. */
export function hideIfHovered(): void {
  if (byHover && popover.isConnected) popover.togglePopover(false);
}
