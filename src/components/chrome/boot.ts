import { THEME_KEY } from '../../state/keys.ts';

export const TAPPED_ROLLER = '[data-roll][aria-busy]';

/**
 * Runs inline before the first paint, so that a chosen theme never flashes, and a roller that is tapped before the
 * frame has come is marked for it. The CSP lists its hash.
 */
export const BOOT =
  `try{document.documentElement.dataset.theme=localStorage["${THEME_KEY}"]||""}catch{}` +
  `addEventListener("click",e=>e.target.closest?.("[data-roll]")?.setAttribute("aria-busy",true))`;
