import type { ComponentChildren, JSX } from 'preact';
import { lazy } from '../../../../loading/lazy.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { LoadFailure, useLazy } from '../../../ui/Lazy.tsx';
import type { Setting } from '../../Widget.tsx';

const resolver = lazy(() => import('../harm/index.ts'));

interface Props {
  player: Player<Pbta>;
  setting: Setting;
  copy?: (stamp: string | undefined) => ComponentChildren;
  onBack: () => void;
}

/** The harm resolver, in the place of a roll that has led to harm. */
export function OfferedHarm({ onBack, ...props }: Props): JSX.Element {
  const HarmResolver = useLazy(resolver)?.HarmResolver;
  return (
    <div>
      {HarmResolver ? (
        <HarmResolver {...props} takeFocus />
      ) : (
        <>
          <p class="hint loading">Загружаем разбор урона…</p>
          <LoadFailure parts={[resolver]} what="разбор урона" />
        </>
      )}
      <button type="button" class="link" onClick={onBack}>
        Вернуться к действию
      </button>
    </div>
  );
}
