import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { findById } from '../../rules/roster.ts';
import { newId } from '../../state/random.ts';
import type { Parcel } from '../../state/saved/parcel.ts';
import { isSame } from '../../state/saved/patch.ts';
import type { GameTypes, HeroOf } from '../../state/session.ts';
import { counted, heroName } from '../../words/format.ts';
import { COMMON_REFUSALS } from '../../words/refusals.ts';
import { Tick, toggled } from '../ui/Choices.tsx';
import { Modal } from '../ui/screens/Modal.tsx';
import type { ScreenProps } from './screen.ts';

interface Props<G extends GameTypes> extends ScreenProps<G> {
  parcel: Parcel<HeroOf<G>>;
  onDone: (report: { text: string; failed: boolean }) => void;
  onClose: () => void;
}

/** Shows what is coming, and lets the reader decide about each hero who is already here. */
export function ImportPreview<G extends GameTypes>({
  roster,
  game: { words },
  parcel,
  onDone,
  onClose,
}: Props<G>): JSX.Element {
  const { table, touched } = roster.save.value;
  const [skipped, setSkipped] = useState<string[]>([]);
  const rows = parcel.heroes.map((hero) => {
    const local = findById<HeroOf<G>>(table.heroes, hero.id);
    const age = (findById(parcel.touched, hero.id)?.at ?? NaN) - (findById(touched, hero.id)?.at ?? NaN);
    return { hero, local, age, same: isSame(local, hero) };
  });
  const taken = rows.filter(({ hero, same }) => !same && !skipped.includes(hero.id));
  const clashes = taken.filter(({ local }) => local);

  const accept = (asCopies: boolean): void => {
    const newIds = new Map(asCopies ? clashes.map(({ hero }) => [hero.id, newId()]) : []);
    const heroes = taken.map(({ hero }) =>
      roster.spec.renumber(
        newIds.has(hero.id) ? { ...hero, name: `${hero.name} (копия)` } : hero,
        (id) => newIds.get(id) ?? id,
      ),
    );
    const fits = roster.putHeroes(
      heroes,
      'import',
      parcel.touched.filter(({ id }) => heroes.some((hero) => hero.id === id)),
    );
    onDone({
      text: fits
        ? `Готово: ${counted(heroes.length, ['герой', 'героя', 'героев'])} на месте.`
        : COMMON_REFUSALS['too-many-heroes'],
      failed: !fits,
    });
  };

  return (
    <Modal title="Принять героев?" onClose={onClose} onAnswer={(answer) => accept(answer === 'add')}>
      <ul class="lines">
        {rows.map(({ hero, local, age, same }) => (
          <li>
            {same ? (
              <span>
                <b>{heroName(hero)}</b> <small>Уже здесь, и лист точно такой же.</small>
              </span>
            ) : (
              <Tick
                checked={!skipped.includes(hero.id)}
                onChange={() => setSkipped(toggled(skipped, hero.id))}
              >
                <b>{heroName(hero)}</b> <small>{words.summary(hero)}</small>
                {local && (
                  <small class="complaint">
                    Этот герой уже есть ({heroName(local)}: {words.summary(local)}).{' '}
                    {age > 0 && 'Присланный лист новее.'}
                    {age < 0 && 'Здешний лист новее присланного.'}
                  </small>
                )}
              </Tick>
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        {clashes.length > 0 && (
          <button class={clashes.every(({ age }) => age > 0) ? 'primary' : undefined} value="update">
            Обновить лист
          </button>
        )}
        {taken.length > 0 && (
          <button class={clashes.length > 0 ? undefined : 'primary'} value="add">
            {clashes.length > 0 ? 'Добавить как копию' : 'Добавить'}
          </button>
        )}
        <button class="link">{taken.length > 0 ? 'Отмена' : 'Закрыть'}</button>
      </div>
    </Modal>
  );
}
