import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CLASH_NAMES } from '../../../content/tables/d20.ts';
import { applyClash, resolveClash, type Clash } from '../../../rules/d20/clash.ts';
import { FRESH, type Condition } from '../../../rules/d20/hero.ts';
import { changeText, POINT_FORMS, stateLine } from '../../../words/d20/terms.ts';
import { counted, number } from '../../../words/format.ts';
import { Frame } from '../Frame.tsx';

type Duellist = Condition & { name: string; edges: [] };

interface Blow {
  attacker: Duellist;
  before: Duellist;
  target: Duellist;
  clash: Clash;
}

const START = ['Борг', 'Орк'].map((name) => ({ ...FRESH, name, edges: [] as [] })) as [Duellist, Duellist];

function strike(attacker: Duellist, target: Duellist): Blow {
  const clash = resolveClash(attacker, target);
  return { attacker, before: target, target: applyClash(target, clash.outcome), clash };
}

function comment(blow: Blow | undefined): string {
  if (!blow)
    return 'Двое равных, никаких преимуществ. По толкованию сайта очки преимущества здесь — это усталость цели минус своя. Борг бьёт первым.';
  const { attacker, before, target, clash } = blow;
  const moral = target.incapacitated
    ? ' Кто начал, тот и победил.'
    : clash.total < 0
      ? ' Очков меньше нуля, но достаётся всё равно только цели.'
      : '';
  return `${attacker.name} бьёт: ${before.fatigue} − ${attacker.fatigue} = ${counted(clash.total, POINT_FORMS)}. ${CLASH_NAMES[clash.outcome]}: ${changeText(before, clash.outcome)}.${moral}`;
}

export function Duel(): JSX.Element {
  const [blows, setBlows] = useState<Blow[]>([]);
  const last = blows.at(-1);
  const [next, other] = last ? [last.target, last.attacker] : START;
  return (
    <Frame
      controls={[
        <button
          type="button"
          class="primary"
          onClick={() => setBlows(next.incapacitated ? [] : [...blows, strike(next, other)])}
        >
          {next.incapacitated ? 'Начать заново' : `Бьёт ${next.name}`}
        </button>,
        <button type="button" class="link" disabled={!last} onClick={() => setBlows(blows.slice(0, -1))}>
          Шаг назад
        </button>,
      ]}
      says={comment(last)}
    >
      {START.map(({ name }) => {
        const one = name === next.name ? next : other;
        return (
          <div class="duellist">
            <p>
              <b>{name}</b> <small>{stateLine(one)}</small>
            </p>
            <meter aria-label={`Усталость: ${name}`} max={8} value={one.fatigue} />
            <p class="hint">
              Очки его атак:{' '}
              {blows
                .flatMap(({ attacker, clash }) => (attacker.name === name ? number(clash.total) : []))
                .join(', ') || 'пока не бил'}
            </p>
          </div>
        );
      })}
    </Frame>
  );
}
