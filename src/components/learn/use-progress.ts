import { useLayoutEffect, useState } from 'preact/hooks';
import type { Input } from '../../learn/story.ts';
import type { Game } from '../../rules/games.ts';
import { sceneKey } from '../../state/keys.ts';
import { readText, writeText } from '../../state/preferences.ts';

/** The reader's inputs, which last as long as the tab does. `check` throws on those that no longer fit the scene. */
export function useProgress(
  game: Game,
  check: (inputs: Input[]) => unknown,
): [Input[], (inputs: Input[]) => void] {
  const [inputs, setInputs] = useState<Input[]>([]);
  useLayoutEffect(() => {
    try {
      const saved = JSON.parse(readText(sceneKey(game), 'sessionStorage') ?? '[]') as Input[];
      check(saved);
      setInputs(saved);
    } catch {
      // The scene has been rewritten since: it starts from the top.
    }
  }, []);
  return [
    inputs,
    (next) => {
      setInputs(next);
      writeText(sceneKey(game), JSON.stringify(next), 'sessionStorage');
    },
  ];
}
