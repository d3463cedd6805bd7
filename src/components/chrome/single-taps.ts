/** One gesture is one action: a double tap's second touch does nothing, and nor does the tap that closes a menu. */

import { isOld } from './boot.ts';

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 32;

/** Marks a control that counts its taps, such as a stepper's button. */
const repeats = ({ target }: Event): boolean => !!(target as Element).closest?.('[data-repeats]');

export function keepTapsSingle(): void {
  let press: PointerEvent | undefined;
  let last: { at: number; x: number; y: number; repeats: boolean } | undefined;
  let isEcho = false;
  let closesMenu = false;

  addEventListener(
    'pointerdown',
    (event) => {
      press = event;
      // By place and not by target, since the first touch may have put another control under the finger.
      isEcho =
        !!last &&
        event.timeStamp - last.at < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PX &&
        !(last.repeats && repeats(event));
      closesMenu =
        !isOld() &&
        !!document.querySelector('nav:popover-open') &&
        !(event.target as Element).closest('nav[popover], [data-dock]');
    },
    true,
  );

  addEventListener(
    'click',
    (event) => {
      // A key or a script has no count of presses.
      if (!press || event.detail === 0) return;
      // A mouse knows its own double click.
      if (closesMenu || (isEcho && (press.pointerType !== 'mouse' || event.detail > 1))) {
        event.preventDefault();
        event.stopImmediatePropagation();
      } else last = { at: event.timeStamp, x: press.clientX, y: press.clientY, repeats: repeats(press) };
    },
    true,
  );
}
