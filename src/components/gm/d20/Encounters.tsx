import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  combatantsOf,
  MAX_COMBATANTS,
  NO_FIGHT,
  type Opening,
  type Table,
} from '../../../rules/d20/fight.ts';
import { LEVEL_RANGE } from '../../../rules/d20/hero.ts';
import type { Action } from '../../../rules/d20/step.ts';
import { findById, withoutIndex } from '../../../rules/roster.ts';
import type { D20 } from '../../../state/d20/game.ts';
import { newId } from '../../../state/random.ts';
import type { Encounter } from '../../../state/saved/prep.ts';
import type { Roster } from '../../../state/saved/roster.ts';
import type { Session } from '../../../state/session.ts';
import { OPENING_NAMES } from '../../../words/d20/events.ts';
import { REFUSALS, termLabel } from '../../../words/d20/terms.ts';
import { heroName, signed } from '../../../words/format.ts';
import { Radios } from '../../ui/Choices.tsx';
import { reveal } from '../../ui/reveal.ts';
import { TextField } from '../../ui/screens/Fields.tsx';
import { RemoveButton } from '../../ui/screens/RemoveButton.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { EdgePicker } from '../../widgets/d20/EdgePicker.tsx';
import { PrepShelf } from '../PrepShelf.tsx';
import { Forecast } from './Forecast.tsx';
import { freeName } from './names.ts';

const NOBODY_YET = { name: '', level: LEVEL_RANGE.min, edges: [] };

/** Brings the enemies into the fight, and with the first of them, today's party. */
function mustering({ enemies }: Encounter, { heroes, fight }: Table): Action[] {
  const taken = fight.extras.map(({ name }) => name);
  const extras = enemies.map((enemy) => {
    const name = freeName(enemy.name, taken);
    taken.push(name);
    return { ...enemy, id: newId(), name };
  });
  const heroIds = fight.members.length > 0 ? [] : heroes.filter(({ inParty }) => inParty).map(({ id }) => id);
  return [
    { type: 'join', team: 'players', heroIds },
    { type: 'join', team: 'enemies', extras: extras.map(({ id, name, level }) => ({ id, name, level })) },
    ...extras.map(({ id, edges }): Action => ({ type: 'set-edges', id, edges })),
  ];
}

function Card({ session, encounter }: { session: Session<D20>; encounter: Encounter }): JSX.Element {
  const { heroes } = session.table.value;
  const [opening, setOpening] = useState<Opening>('players');
  const [refusal, setRefusal] = useState('');
  const tried = useMemo(() => {
    const practice = session.practice({ heroes, fight: NO_FIGHT });
    const played = practice.play([
      ...mustering(encounter, practice.table.peek()),
      { type: 'begin', opening },
    ]);
    return played.ok ? practice.table.peek() : REFUSALS[played.error];
  }, [heroes, encounter, opening]);
  const start = (): void => {
    const played = session.play(mustering(encounter, session.table.peek()));
    setRefusal(played.ok ? '' : REFUSALS[played.error]);
    if (played.ok)
      reveal(() => [document.querySelector('#fight [data-opening]') ?? document.getElementById('fight')]);
  };

  return (
    <>
      <b>{encounter.name}</b>
      <p class="hint">
        {encounter.enemies
          .map((enemy) =>
            [
              `${heroName(enemy)}, ур.\u00a0${enemy.level}`,
              ...enemy.edges.map((edge) => `${termLabel(edge)} ${signed(edge.value)}`),
            ].join(', '),
          )
          .join('; ')}
      </p>
      <Radios
        legend="Если бой начнут"
        values={Object.keys(OPENING_NAMES) as Opening[]}
        value={opening}
        label={(one) => OPENING_NAMES[one]}
        onChange={setOpening}
      />
      {typeof tried === 'string' ? (
        <p class="hint">Прогноза нет. {tried}</p>
      ) : (
        <Forecast table={tried} rules={session.rules.value} />
      )}
      <button type="button" aria-label={`В бой: ${encounter.name}`} onClick={start}>
        В бой
      </button>
      {refusal && (
        <p class="complaint" role="alert">
          {refusal}
        </p>
      )}
    </>
  );
}

function Fields({
  draft,
  onChange,
}: {
  draft: Encounter;
  onChange: (draft: Encounter) => void;
}): JSX.Element {
  const { enemies } = draft;
  const put = (next: Encounter['enemies']): void => onChange({ ...draft, enemies: next });
  return (
    <>
      <TextField
        label="Название заготовки"
        placeholder="Засада у моста"
        value={draft.name}
        onChange={(name) => onChange({ ...draft, name })}
      />
      {enemies.map((enemy, index) => {
        const change = (patch: Partial<typeof enemy>): void =>
          put(enemies.with(index, { ...enemy, ...patch }));
        return (
          <div class="stack part-of-draft">
            <div class="row">
              <TextField
                label={`Враг ${index + 1}`}
                placeholder="Гоблин"
                value={enemy.name}
                onChange={(name) => change({ name })}
              />
              <Stepper
                label={`Уровень врага ${index + 1}`}
                value={enemy.level}
                range={LEVEL_RANGE}
                onChange={(level) => change({ level })}
              />
              <RemoveButton what={`враг ${index + 1}`} onClick={() => put(withoutIndex(enemies, index))} />
            </div>
            <EdgePicker edges={enemy.edges} remembers onChange={(edges) => change({ edges })} />
          </div>
        );
      })}
      <button
        type="button"
        disabled={enemies.length >= MAX_COMBATANTS}
        onClick={() => put([...enemies, enemies.at(-1) ?? NOBODY_YET])}
      >
        {enemies.length < MAX_COMBATANTS ? 'Ещё враг' : `Врагов не больше ${MAX_COMBATANTS}`}
      </button>
    </>
  );
}

export function Encounters({ roster }: { roster: Roster<D20> }): JSX.Element {
  const { session } = roster;
  const table = session.table.value;
  const present = combatantsOf(table)
    .filter(({ id, team }) => team === 'enemies' && !findById(table.heroes, id))
    .map(({ name, level, edges }) => ({ name, level, edges }));
  return (
    <PrepShelf
      roster={roster}
      list="encounters"
      addLabel={present.length > 0 ? 'Заготовка из нынешних врагов' : 'Новая заготовка'}
      blank={() => ({ id: newId(), name: '', enemies: present.length > 0 ? present : [NOBODY_YET] })}
      fault={({ name, enemies }) =>
        !name.trim() ? 'Назови заготовку.' : enemies.length === 0 ? 'Добавь хотя бы одного врага.' : undefined
      }
      tidy={(draft) => ({
        ...draft,
        enemies: draft.enemies.map((enemy, index) => ({
          ...enemy,
          name: enemy.name.trim() || `Враг ${index + 1}`,
        })),
      })}
      card={(encounter) => <Card session={session} encounter={encounter} />}
      fields={(draft, onChange) => <Fields draft={draft} onChange={onChange} />}
    />
  );
}
