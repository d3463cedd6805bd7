import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MOVES, type Move } from '../../../book/moves.ts';
import type { Hero } from '../../../rules/pbta/hero.ts';
import { effectsOf } from '../../../rules/pbta/moves.ts';
import type { Pbta } from '../../../state/pbta/game.ts';
import type { Session } from '../../../state/session.ts';
import { signed } from '../../../words/format.ts';
import { modifierScope } from '../../../words/pbta/moves.ts';
import { reveal } from '../../ui/reveal.ts';
import { Modal } from '../../ui/screens/Modal.tsx';

interface Props {
  session: Session<Pbta>;
  hero: Hero;
  own: readonly Move[] | undefined;
}

/** Takes what a move has given this hero on somebody else's phone. */
export function FromAlly({ session, hero, own = [] }: Props): JSX.Element {
  const [asked, setAsked] = useState(false);
  const gifts = [...MOVES.toReversed(), ...own].flatMap((move) =>
    effectsOf(move).flatMap((effect) =>
      effect.type === 'modifier' && effect.who !== 'self' ? { move, effect } : [],
    ),
  );
  const take = (index: string): void => {
    const { move, effect } = gifts[Number(index)] ?? {};
    if (!move || !effect) return;
    session.play({
      type: 'accept-modifier',
      heroId: hero.id,
      source: move.id,
      name: move.own ? move.name : undefined,
      effect,
    });
    reveal(() => [document.querySelector('[data-card]')]);
  };

  return (
    <>
      <button type="button" aria-label="+1 от союзника" onClick={() => setAsked(true)}>
        +1
      </button>
      {asked && (
        <Modal title="Что тебе дал союзник?" onClose={() => setAsked(false)} onAnswer={take}>
          <div class="answers">
            {gifts.map(({ move, effect }, index) => (
              <button value={index}>
                <b>
                  {signed(effect.value)}{' '}
                  {modifierScope({ ...effect, source: move.id, conditional: !!effect.when })}
                </b>{' '}
                <small>«{move.name}»</small>
              </button>
            ))}
          </div>
          <button class="link">Отмена</button>
        </Modal>
      )}
    </>
  );
}
