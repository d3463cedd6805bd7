import { THEME_KEY } from '../../state/keys.ts';

/** Runs inline before the first paint, so that a chosen theme never flashes. The CSP lists its hash. */
export const THEME_BOOT = `try{document.documentElement.dataset.theme=localStorage["${THEME_KEY}"]||""}catch{}`;
