import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { areFaces, type Pool } from '../../rules/dice.ts';

interface Props {
  pool: Pool;
  onRoll: (dice: number[]) => void;
}

/** Takes the faces of dice that were thrown on a real table. */
export function RealDice({ pool, onRoll }: Props): JSX.Element {
  const [texts, setTexts] = useState(['', '']);
  const [refused, setRefused] = useState(false);
  const labels = pool.count === 1 ? ['Кубик'] : ['Первый кубик', 'Второй кубик'];
  const dice = labels.map((_, index) => Number(/^\s*\d+\s*$/.exec(texts[index] ?? '')?.[0]));

  const submit = (event: Event): void => {
    event.preventDefault();
    setRefused(!areFaces(dice, pool));
    if (areFaces(dice, pool)) onRoll(dice);
  };

  return (
    <form class="row real-dice" onSubmit={submit}>
      {labels.map((label, index) => (
        <label class="field">
          <span>{label}</span>
          <input
            type="text"
            inputMode="numeric"
            autocomplete="off"
            placeholder={`1–${pool.sides}`}
            value={texts[index]}
            aria-invalid={refused && !areFaces(dice.slice(index, index + 1), { ...pool, count: 1 })}
            onFocus={({ currentTarget }) => currentTarget.select()}
            onInput={({ currentTarget: { value } }) => setTexts((old) => old.with(index, value))}
          />
        </label>
      ))}
      <button>Засчитать</button>
      {refused && (
        <p class="complaint" role="alert">
          На кубике бывает только целое число от 1 до {pool.sides}. Впиши, что выпало.
        </p>
      )}
    </form>
  );
}
