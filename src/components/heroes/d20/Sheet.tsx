import type { JSX } from 'preact';
import { SKILL_TEXTS } from '../../../book/skills.ts';
import { STARTING_SKILLS, type Hero } from '../../../rules/d20/hero.ts';
import { store } from '../../../state/d20/store.ts';
import { Tick, toggled } from '../../ui/Choices.tsx';
import { Block, SheetFrame } from '../SheetFrame.tsx';
import { ConditionFields } from './ConditionFields.tsx';
import { edit } from './edit.ts';
import { Rest } from './Rest.tsx';

export function Sheet({ hero }: { hero: Hero }): JSX.Element {
  const { id, skills } = hero;
  const full = skills.length >= STARTING_SKILLS;
  return (
    <SheetFrame roster={store} hero={hero} edit={(patch) => edit(id, patch)}>
      <Block title="Навыки">
        <p class="hint no-print" role="status">
          Выбрано {skills.length} из {STARTING_SKILLS}.{full && ' Чтобы взять другой, сними одну отметку.'}
        </p>
        <div class="steppers skills">
          {SKILL_TEXTS.map((skill) => (
            <Tick
              checked={skills.includes(skill.id)}
              disabled={full && !skills.includes(skill.id)}
              onChange={() => edit(id, { skills: toggled(skills, skill.id) })}
            >
              {skill.name}
            </Tick>
          ))}
        </div>
      </Block>
      <Block title="Состояние">
        <ConditionFields creature={hero} />
        <Rest heroes={[hero]} />
      </Block>
    </SheetFrame>
  );
}
