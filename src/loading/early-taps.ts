/** A widget looks ready before its code has come. What is done to it meanwhile is kept, and done again later. */

/** Marks a widget from the server's HTML until it can answer. */
const WAITING = '[data-waiting]';

interface Held {
  control: Element;
  repeat(): void;
}

const heldIn = new Map<Element, Held[]>();

/** Starts a widget's list of what is held, which is repeated once the widget can answer. */
function startHolding(widget: Element): Held[] {
  const held: Held[] = [];
  heldIn.set(widget, held);
  new MutationObserver(async (_, observer) => {
    if (widget.matches(WAITING)) return;
    observer.disconnect();
    heldIn.delete(widget);
    for (const { repeat } of held) {
      repeat();
      // The next one acts on what this one draws. Preact draws in a microtask, so no frame or new tap comes between.
      await Promise.resolve();
    }
  }).observe(widget, { attributes: true });
  return held;
}

function hold(event: Event): void {
  const isTap = event.type === 'click';
  const control = (event.target as Element).closest<HTMLInputElement>(isTap ? 'button' : 'input, select');
  const widget = control?.closest(WAITING);
  if (!control || !widget) return;
  event.stopPropagation();
  const held = heldIn.get(widget) ?? startHolding(widget);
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
  held.push({ control, repeat: isTap ? tapAgain : enterAgain });
  if (!isTap) return;
  event.preventDefault();
  control.ariaBusy = 'true';
}

/** Listens on the document, because a widget can be tapped while the rest of its HTML is still on the way. */
export function holdEarlyTaps(): void {
  for (const type of ['click', 'input', 'change']) document.addEventListener(type, hold, true);
}
