import type { JSX } from 'preact';
import { SKILL_TEXTS } from '../../../book/skills.ts';
import { STARTING_SKILLS, type Hero } from '../../../rules/d20/hero.ts';
import type { D20 } from '../../../state/d20/game.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import { Tick } from '../../ui/Choices.tsx';
import { Block, SheetFrame } from '../SheetFrame.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { Rest } from './Rest.tsx';

export function Sheet({ roster, hero }: { roster: Roster<D20>; hero: Hero }): JSX.Element {
  const { session } = roster;
  const { id, skills } = hero;
  const full = skills.length >= STARTING_SKILLS;
  return (
    <SheetFrame roster={roster} hero={hero}>
      <Block title="Навыки">
        <p class="hint no-print" role="status">
          Выбрано {skills.length} из {STARTING_SKILLS}.{full && ' Чтобы взять другой, сними одну отметку.'}
        </p>
        <div class="steppers skills">
          {SKILL_TEXTS.map((skill) => (
            <Tick
              checked={skills.includes(skill.id)}
              disabled={full && !skills.includes(skill.id)}
              onChange={(known) => session.play({ type: 'set-skill', id, skill: skill.id, known })}
            >
              {skill.name}
            </Tick>
          ))}
        </div>
      </Block>
      <Block title="Состояние">
        <ConditionFields session={session} creature={hero} /> <Rest session={session} heroes={[hero]} />
      </Block>
    </SheetFrame>
  );
}
