import { lazy } from '../../loading/lazy.ts';

/** Opens a glossary link's definition in place, by tap, hover or keyboard. */
const TERM = 'a[href*="/glossary/#"]:not([data-hit], [popover] a)';
const HOVER_DELAY_MS = 250;

let timer: number | undefined;
const definition = lazy(() => import('../glossary/definition.ts'));
let tapped: HTMLAnchorElement | undefined;

// The link itself leads to the definition, so that is the way on when the popover cannot be had.
definition.subscribe(() => definition.state.status === 'failed' && tapped && location.assign(tapped.href));

async function show(link: HTMLAnchorElement, hovering: boolean): Promise<void> {
  tapped = hovering ? undefined : link;
  await (await definition.load()).show(link, hovering);
}

export function openTermsInPlace(): void {
  addEventListener(
    'click',
    (event) => {
      const link = (event.target as Element).closest?.<HTMLAnchorElement>(TERM);
      if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      clearTimeout(timer);
      void show(link, false);
    },
    true,
  );

  addEventListener('pointerover', ({ target, pointerType }) => {
    if (pointerType !== 'mouse' || !(target instanceof Element)) return;
    clearTimeout(timer);
    const link = target.closest<HTMLAnchorElement>(TERM);
    if (!target.closest('[popover][role=dialog]'))
      timer = window.setTimeout(
        () => (link ? show(link, true) : definition.state.value?.hideIfHovered()),
        HOVER_DELAY_MS,
      );
  });
}
