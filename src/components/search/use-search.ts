import { useLayoutEffect, useState } from 'preact/hooks';
import { fullText, model, prepare, search, SEARCH_PARTS, type Answer } from '../../search/engine.ts';
import { lexicon, passages } from '../../search/published.ts';
import type { Ranking } from '../../search/rank.ts';
import { useLazy } from '../ui/Lazy.tsx';

/** The latest answer, with the text that it answers. Null until there is one, and for an empty query. */
export function useSearch(
  typed: string,
  { reading, only }: Ranking,
  wanted = true,
): (Answer & { typed: string }) | null {
  const [answer, setAnswer] = useState<(Answer & { typed: string }) | null>(null);
  const entries = useLazy(lexicon, wanted);
  // On a slow line the names go first, and the model, which is the largest, last.
  useLazy(passages, !!entries);
  useLazy(fullText, !!entries);
  useLazy(model, passages.state.status === 'ready' || passages.state.status === 'failed');
  useLayoutEffect(() => {
    if (!entries) return;
    prepare(entries);
    if (!typed.trim()) return setAnswer(null);
    // A slow earlier answer must not replace a later one.
    let current = true;
    void search(entries, typed, { reading, only }).then((found) => current && setAnswer({ ...found, typed }));
    return () => (current = false);
  }, [typed, reading, only, ...SEARCH_PARTS.map(({ state }) => state)]);
  return answer;
}
