import { useLayoutEffect, useState } from 'preact/hooks';
import type { HarmCategory } from '../../../rules/pbta/harm.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { Stat } from '../../../rules/pbta/stats.ts';
import { ROSTER_WORDS } from '../../../words/saved/pbta.ts';
import { reveal } from '../../ui/reveal.ts';

export const PLAIN = 'plain';
export const HARM = 'hit';

/** What is being rolled: a move's id, `PLAIN` or `HARM`. */
interface Staged {
  id: string;
  /** The stat that was tapped, and so rolls at once. */
  stat?: Stat;
  /** The harm's category, where a threat has named it. */
  category?: HarmCategory;
}

export interface Stage {
  /** `times` tells one opening from the next. */
  open: (Staged & { times: number }) | undefined;
  show(staged: Staged): void;
  close(): void;
  /** Clears the stage for a hero, or brings back what they still owe. */
  turnTo(hero: Hero | undefined): void;
}

let times = 0;

export function useStage(hero: Hero | undefined): Stage {
  const [kept, setKept] = useState<Stage['open'] & { heroId?: string }>();
  const turnTo = (next: Hero | undefined): void => {
    const id = next && ROSTER_WORDS.owed?.(next)?.place;
    setKept(id ? { id, heroId: next.id, times: ++times } : undefined);
  };
  useLayoutEffect(() => (kept?.heroId === hero?.id ? undefined : turnTo(hero)), [hero?.id]);

  return {
    open: kept?.heroId === hero?.id ? kept : undefined,
    turnTo,
    show(staged) {
      setKept({ ...staged, heroId: hero?.id, times: ++times });
      reveal(() => [document.querySelector('[data-stage]')]);
    },
    close: () => setKept(undefined),
  };
}
