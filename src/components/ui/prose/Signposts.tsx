import type { JSX } from 'preact';
import { href } from '../../../book/site.ts';

const SIGNPOSTS = {
  '/pbta/moves/': 'Действия системы 2д6',
  '/pbta/harm/': 'Урон, боль и раны',
  '/d20/skills/': 'Навыки системы к20',
  '/d20/combat/': 'Бой без кубиков',
  '/glossary/': 'Словарь',
};

/** Where a lost reader most likely wanted to go. */
export function Signposts(): JSX.Element {
  return (
    <p class="chips">
      {Object.entries(SIGNPOSTS).map(([address, label]) => (
        <a class="chip" href={href(address)}>
          {label}
        </a>
      ))}
    </p>
  );
}
