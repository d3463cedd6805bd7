/** Paper cannot be tapped, so folded rulings are printed open. Newer browsers do that by `RulingNote.css` alone. */
export function printRulingsOpen(): void {
  addEventListener('beforeprint', () => {
    const folded = [...document.querySelectorAll<HTMLDetailsElement>('[data-ruling]:not([open])')];
    for (const note of folded) note.open = true;
    addEventListener('afterprint', () => folded.forEach((note) => (note.open = false)), { once: true });
  });
}
