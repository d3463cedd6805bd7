import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_NAMES, href } from '../../book/site.ts';
import type { Character } from '../../rules/roster.ts';
import { toFragment } from '../../state/saved/parcel.ts';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { heroName } from '../../words/format.ts';
import { Tick } from '../ui/Choices.tsx';
import { useTyping } from '../ui/hooks.ts';
import { CopyField, copyText } from '../ui/screens/Copy.tsx';
import { TextField } from '../ui/screens/Fields.tsx';
import './SheetFrame.css';

const NOTES_LENGTH = 50_000;

export function Block({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="block stack">
      <h3 class="label">{title}</h3>
      {children}
    </section>
  );
}

interface Props<G extends GameTypes> {
  roster: Roster<G>;
  hero: Character;

  children: ComponentChildren;
}

/** What the sheets of both games share: the name, the notes, and what can be done with a sheet as a whole. */
export function SheetFrame<G extends GameTypes>({ roster, hero, children }: Props<G>): JSX.Element {
  const { session } = roster;
  const heroId = hero.id;
  const typing = useTyping();
  const [shared, setShared] = useState<{ hero: Character; link: string; copied: boolean }>();
  const share = async (): Promise<void> => {
    const fragment = await toFragment(roster.spec.game, {
      heroes: [hero],
      touched: roster.save.value.touched,
    });
    const link = location.origin + href(`/${roster.spec.game}/heroes/`) + fragment;
    setShared({ hero, link, copied: await copyText(link) });
  };
  return (
    <div class="sheet stack">
      <p class="label print-only">{GAME_NAMES[roster.spec.game].full}</p>
      <h2 class="print-only">{heroName(hero)}</h2>
      <div class="name no-print">
        <TextField
          label="Имя"
          value={hero.name}
          placeholder="Как зовут героя?"
          takeFocus={!hero.name && session.receipts.peek().at(-1)?.label === 'create'}
          onChange={(name, gesture) => session.play({ type: 'rename', heroId, name }, gesture)}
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
            onInput={(event) =>
              session.play(
                { type: 'set-notes', heroId, notes: event.currentTarget.value },
                typing.gestureOf(event),
              )
            }
            onBlur={typing.end}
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
        <Tick
          checked={hero.inParty}
          onChange={(inParty) => session.play({ type: 'set-in-party', heroId, inParty })}
        >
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
              session.play({ type: 'remove-hero', heroId });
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
