import { followContents } from './contents.ts';
import { awaitHeroBar } from './hero-bar.ts';
import { keepOfflineSoon } from './offline.ts';
import { bindSearchOpeners } from './search-openers.ts';
import { bindSwitches } from './switches.ts';
import { openTermsInPlace } from './terms.ts';
import { bindTheme } from './theme.ts';

/** All that every page runs. Islands share its file and may load it mid-parse, so nothing here acts on import. */
export function startFrame(): void {
  awaitHeroBar();
  bindSearchOpeners();
  followContents();
  keepOfflineSoon();
  bindSwitches();
  openTermsInPlace();
  bindTheme();
}
