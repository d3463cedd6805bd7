import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isMidHit } from '../../../rules/pbta/cascade.ts';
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
  type: PartyAction['type'];
  /** Opens the hit that a hero has yet to finish. */
  onHit?: (hero: Hero) => void;
}

interface PreviewProps extends Props {
  onClose: () => void;
}

function HitFirst({
  hero,
  onHit,
  onClose,
}: Pick<PreviewProps, 'onHit' | 'onClose'> & { hero: Hero }): JSX.Element {
  return (
    <Modal title={TITLES['end-scene'].title} onClose={onClose} onAnswer={() => onHit?.(hero)}>
      <p>
        <b>{heroName(hero)}</b>: удар ещё не разобран. Сначала выясни, чем он кончился.
      </p>
      <div class="row">
        <button class="primary" value="hit">
          Разобрать удар
        </button>
        <button class="link">Отмена</button>
      </div>
    </Modal>
  );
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
  // A scene's end goes to the journal even if it changes no sheet.
  const worthDoing = type === 'end-scene' || heroIds.length > 0;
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
        <button class="primary" hidden={!worthDoing} value="confirm">
          {TITLES[type].confirm}
        </button>
        <button class="link">{worthDoing ? 'Отмена' : 'Закрыть'}</button>
      </div>
    </Modal>
  );
}

/** The end of a scene, or communion where there is anything for it to give back. Each first shows what it will change. */
export function Downtime(props: Props): JSX.Element | null {
  const { type, heroes } = props;
  const [asked, setAsked] = useState(false);
  const close = (): void => setAsked(false);
  const midHit = type === 'end-scene' && heroes.find(isMidHit);
  const fallenOut = ({ lostPrayers, modifiers }: Hero): boolean =>
    lostPrayers.length > 0 || modifiers.some(({ until }) => until === 'communion');
  if (type === 'commune' && !heroes.some(fallenOut)) return null;
  return (
    <>
      <button type="button" class="no-print" onClick={() => setAsked(true)}>
        {TITLES[type].title}
      </button>
      {asked &&
        (midHit ? (
          <HitFirst {...props} hero={midHit} onClose={close} />
        ) : (
          <Preview {...props} onClose={close} />
        ))}
    </>
  );
}
