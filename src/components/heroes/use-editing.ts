import { useState } from 'preact/hooks';
import type { Character } from '../../rules/roster.ts';
import { reveal } from '../ui/reveal.ts';

/** Whether the chosen hero's editor is open. It closes when another is chosen. */
export function useEditing(hero: Character | undefined): [boolean, (heroId: string | undefined) => void] {
  const [editedId, setEditedId] = useState<string>();
  return [
    !!hero && hero.id === editedId,
    (heroId) => {
      setEditedId(heroId);
      reveal(() => [document.querySelector('[data-editor]') ?? document.body], 'start');
    },
  ];
}
