import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Hero } from '../../../rules/pbta/hero.ts';
import type { PartyAction } from '../../../rules/pbta/step.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Session } from '../../../state/session.ts';
import { heroName } from '../../../words/format.ts';
import { eventLines } from '../../../words/pbta/events.ts';
import { Tick, toggled } from '../../ui/Choices.tsx';
import { Modal } from '../../ui/screens/Modal.tsx';

const TITLES: Record<PartyAction['type'], { title: string; confirm: string }> = {
  'end-scene': { title: 'Конец сцены', confirm: 'Закончить сцену' },
  commune: { title: 'Общение с божеством', confirm: 'Пообщаться с божеством' },
};

interface Props {
  session: Session<Pbta>;
  heroes: readonly Hero[];
}

interface PreviewProps extends Props {
  type: PartyAction['type'];
  onClose: () => void;
}

function Preview({ session, type, heroes, onClose }: PreviewProps): JSX.Element {
  const [clearPains, setClearPains] = useState(false);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const action = { type, clearPains };
  const changes = heroes.flatMap((hero) => {
    const tried = session.practice({ heroes: [hero] }).play({ ...action, heroIds: [hero.id] });
    return tried.ok && tried.value.events.length > 0
      ? { hero, text: eventLines(tried.value.events, null).join('; ') }
      : [];
  });
  const heroIds = changes.map(({ hero }) => hero.id).filter((id) => !leftOut.includes(id));
  return (
    <Modal title={TITLES[type].title} onClose={onClose} onAnswer={() => session.play({ ...action, heroIds })}>
      {type === 'end-scene' && heroes.some(({ pains }) => pains.length > 0) && (
        <Tick checked={clearPains} onChange={setClearPains}>
          Заодно снять боль: прошло достаточно времени
        </Tick>
      )}
      <p class="hint">{changes.length > 0 ? 'Что изменится в листах:' : 'В листах ничего не изменится.'}</p>
      <ul class="lines">
        {changes.map(({ hero, text }) => {
          const line = [<b>{heroName(hero)}</b>, ' ', <small>{text}</small>];
          // A scene ends for everyone, but each hero communes alone.
          return (
            <li>
              {type === 'commune' && changes.length > 1 ? (
                <Tick
                  checked={heroIds.includes(hero.id)}
                  onChange={() => setLeftOut(toggled(leftOut, hero.id))}
                >
                  {line}
                </Tick>
              ) : (
                <span>{line}</span>
              )}
            </li>
          );
        })}
      </ul>
      <div class="row">
        <button class="primary" hidden={heroIds.length === 0} value="confirm">
          {TITLES[type].confirm}
        </button>
        <button class="link">{heroIds.length > 0 ? 'Отмена' : 'Закрыть'}</button>
      </div>
    </Modal>
  );
}

/** The end of a scene and communion. Each first shows what it will change. */
export function Downtime({ session, heroes }: Props): JSX.Element {
  const [asked, setAsked] = useState<PartyAction['type']>();
  return (
    <div class="row no-print">
      {(['end-scene', 'commune'] as const).map((type) => (
        <button type="button" onClick={() => setAsked(type)}>
          {TITLES[type].title}
        </button>
      ))}
      {asked && (
        <Preview session={session} type={asked} heroes={heroes} onClose={() => setAsked(undefined)} />
      )}
    </div>
  );
}
