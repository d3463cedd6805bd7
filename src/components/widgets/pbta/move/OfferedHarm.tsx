import type { JSX } from 'preact';
import { lazy } from '../../../../loading/lazy.ts';
import type { Pbta } from '../../../../state/pbta/game.ts';
import type { Player } from '../../../../state/session.ts';
import { LoadFailure, useLazy } from '../../../ui/Lazy.tsx';

const resolver = lazy(() => import('../harm/HarmResolver.tsx'));

/** The harm resolver, for a roll that has led to harm. */
export function OfferedHarm({ player }: { player: Player<Pbta> }): JSX.Element {
  const HarmResolver = useLazy(resolver)?.HarmResolver;
  if (HarmResolver) return <HarmResolver player={player} takeFocus />;
  return (
    <div>
      <p class="hint loading">Загружаем разбор урона…</p>
      <LoadFailure parts={[resolver]} what="разбор урона" />
    </div>
  );
}
