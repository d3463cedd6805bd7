/** Opens a glossary link's definition in place, by tap, hover or keyboard. */
const TERM = 'a[href*="/glossary/#"]:not(.hit-link, .definition a)';
const HOVER_DELAY_MS = 250;

let timer: number | undefined;
let definition: typeof import('../glossary/definition.ts') | undefined;

async function show(link: HTMLAnchorElement, hovering: boolean): Promise<void> {
  definition ??= await import('../glossary/definition.ts').catch(() => undefined);
  if (definition) await definition.show(link, hovering);
  else if (!hovering) location.assign(link.href);
}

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
  if (!target.closest('.definition'))
    timer = window.setTimeout(() => (link ? show(link, true) : definition?.hideIfHovered()), HOVER_DELAY_MS);
});

export {};
