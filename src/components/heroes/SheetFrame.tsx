import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, href } from '../../book/site.ts';
import type { Character } from '../../rules/roster.ts';
import { toFragment } from '../../state/parcel.ts';
import type { AnyTable } from '../../state/save.ts';
import type { Roster } from '../../state/store.ts';
import { Tick } from '../ui/Choices.tsx';
import { CopyField, copyText } from '../ui/Copy.tsx';
import { TextField } from '../ui/Fields.tsx';

const NOTES_LENGTH = 50_000;

export function Block({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="block stack">
      <h3 class="label">{title}</h3>
      {children}
    </section>
  );
}

interface Props<Table extends AnyTable> {
  roster: Roster<Table>;
  hero: Character;
  edit: (patch: Partial<Omit<Character, 'id'>>) => void;
  children: ComponentChildren;
}

/** What the sheets of both games share: the name, the notes, and what can be done with a sheet as a whole. */
export function SheetFrame<Table extends AnyTable>({
  roster,
  hero,
  edit,
  children,
}: Props<Table>): JSX.Element {
  const [shared, setShared] = useState<{ hero: Character; link: string; copied: boolean }>();
  const share = async (): Promise<void> => {
    const fragment = await toFragment(roster.game, { heroes: [hero], touched: roster.save.value.touched });
    const link = location.origin + href(`/${roster.game}/heroes/`) + fragment;
    setShared({ hero, link, copied: await copyText(link) });
  };
  return (
    <div class="sheet stack">
      <p class="label print-only">{GAME_NAMES[roster.game].full}</p>
      <div class="name">
        <TextField
          label="Имя"
          value={hero.name}
          placeholder="Как зовут героя?"
          onChange={(name) => edit({ name })}
        />
      </div>
      {children}
      <Block title="Заметки">
        <div class="field no-print">
          <textarea
            aria-label="Заметки"
            rows={4}
            maxLength={NOTES_LENGTH}
            value={hero.notes}
            onInput={({ currentTarget }) => edit({ notes: currentTarget.value })}
          />
        </div>
        {hero.notes.length >= NOTES_LENGTH && (
          <p class="complaint" role="alert">
            Заметки заполнены до предела: всё, что длиннее, не поместилось.
          </p>
        )}
        <p class="print-only notes">{hero.notes}</p>
      </Block>
      <div class="block stack no-print">
        <Tick checked={hero.inParty} onChange={(inParty) => edit({ inParty })}>
          Герой в отряде: участвует в общих сценах и виден на ширме мастера
        </Tick>
        <div class="row">
          <button type="button" onClick={() => void share()}>
            Поделиться ссылкой
          </button>
          <button type="button" onClick={() => print()}>
            Печать
          </button>
          <button
            type="button"
            class="link danger"
            onClick={() => {
              roster.removeHero(hero.id);
              scrollTo(0, 0);
            }}
          >
            Удалить героя
          </button>
        </div>
        <div role="status">
          {shared?.hero === hero && (
            <CopyField
              label={`${shared.copied ? 'Ссылка скопирована' : 'Скопируй ссылку'}. В ней весь лист, как он есть сейчас`}
              text={shared.link}
            />
          )}
        </div>
      </div>
    </div>
  );
}
