import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../../book/site.ts';
import type { Character } from '../../rules/roster.ts';
import { toFragment } from '../../state/saved/parcel.ts';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { CopyField, copyText } from '../ui/screens/Copy.tsx';
import { Modal } from '../ui/screens/Modal.tsx';

export function ShareHero<G extends GameTypes>({
  roster,
  hero,
}: {
  roster: Roster<G>;
  hero: Character;
}): JSX.Element {
  const [shared, setShared] = useState<{ link: string; copied: boolean }>();
  const share = async (): Promise<void> => {
    const link = toFragment(roster.spec.game, { heroes: [hero], touched: roster.save.value.touched }).then(
      (fragment) => location.origin + href(`/${roster.spec.game}/heroes/`) + fragment,
    );
    setShared({ copied: await copyText(link), link: await link });
  };
  return (
    <>
      <button type="button" class="link" onClick={share}>
        Поделиться
      </button>
      {shared && (
        <Modal title="Поделиться героем" onClose={() => setShared(undefined)}>
          <p role="status">{shared.copied ? 'Ссылка скопирована.' : 'Скопируй ссылку.'}</p>
          <CopyField label="Ссылка для отправки" text={shared.link} />
          <button>Закрыть</button>
        </Modal>
      )}
    </>
  );
}
