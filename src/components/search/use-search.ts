import { useLayoutEffect, useState } from 'preact/hooks';
import { failed, index, search, warm, type Answer } from '../../search/engine.ts';
import type { Ranking } from '../../search/rank.ts';

/** The latest answer, with the text that it answers. Null until there is one, and for an empty query. */
export function useSearch(typed: string, { reading, only }: Ranking): (Answer & { typed: string }) | null {
  const [answer, setAnswer] = useState<(Answer & { typed: string }) | null>(null);
  const loaded = index.value;
  useLayoutEffect(() => {
    if (!typed.trim()) return setAnswer(null);
    if (!failed.peek()) warm();
    if (!loaded) return;
    // A slow earlier answer must not replace a later one.
    let current = true;
    search(loaded, typed, { reading, only }).then(
      (found) => current && setAnswer({ ...found, typed }),
      () => (failed.value = true),
    );
    return () => (current = false);
  }, [typed, reading, only, loaded]);
  return answer;
}
