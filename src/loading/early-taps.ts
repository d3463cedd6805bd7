/** A widget looks ready before its code has come. What is done to it meanwhile is kept, and done again later. */

/** Marks a widget from the server's HTML until it can answer. */
const WAITING = '[data-waiting]';

/** Returns the function that, once nothing in the island is waiting, repeats what was held. */
export function holdEarlyTaps(island: Element, onTap: () => void): () => Promise<void> {
  const held = new Map<Element, () => void>();

  function hold(event: Event): void {
    const control = (event.target as Element).closest<HTMLInputElement>(
      event.type === 'click' ? 'button' : 'input, select',
    );
    if (!control?.closest(WAITING)) return;
    event.stopPropagation();
    onTap();
    if (event.type === 'click') {
      event.preventDefault();
      control.ariaBusy = 'true';
      held.set(control, () => {
        control.ariaBusy = null;
        control.click();
      });
    } else {
      const { value, checked } = control;
      held.delete(control);
      held.set(control, () => {
        Object.assign(control, { value, checked });
        for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
      });
    }
  }

  const types = ['click', 'input', 'change'];
  for (const type of types) island.addEventListener(type, hold, true);

  return async () => {
    while (island.querySelector(WAITING)) {
      await new Promise<void>((resolve) =>
        new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(island, {
          subtree: true,
          attributes: true,
        }),
      );
    }
    for (const type of types) island.removeEventListener(type, hold, true);
    for (const repeat of held.values()) {
      repeat();
      // The next one acts on what this one draws.
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}
