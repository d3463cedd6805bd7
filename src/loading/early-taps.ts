/** A widget looks ready before its code has come. What is done to it meanwhile is kept, and done again later. */

/** Marks a widget from the server's HTML until it can answer. */
const WAITING = '[data-waiting]';

/** Returns the function that, once nothing in the island is waiting, repeats what was held. */
export function holdEarlyTaps(island: Element, onTap: () => void): () => Promise<void> {
  const held: { control: Element; repeat: () => void }[] = [];

  function hold(event: Event): void {
    const control = (event.target as Element).closest<HTMLInputElement>(
      event.type === 'click' ? 'button' : 'input, select',
    );
    if (!control?.closest(WAITING)) return;
    event.stopPropagation();
    onTap();
    // Tapping again out of impatience asks for nothing more, unless the control is one that counts its taps.
    if (held.at(-1)?.control === control && !control.hasAttribute('data-repeats')) held.pop();
    const { value, checked } = control;
    const tapAgain = (): void => {
      control.ariaBusy = null;
      control.click();
    };
    const enterAgain = (): void => {
      Object.assign(control, { value, checked });
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    };
    held.push({ control, repeat: event.type === 'click' ? tapAgain : enterAgain });
    if (event.type !== 'click') return;
    event.preventDefault();
    control.ariaBusy = 'true';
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
    for (const { repeat } of held) {
      repeat();
      // The next one acts on what this one draws. Preact draws in a microtask, so no frame or new tap comes between.
      await Promise.resolve();
    }
  };
}
