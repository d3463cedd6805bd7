import type { ComponentChildren, JSX } from 'preact';
import type { Character } from '../../rules/roster.ts';
import { NOTES_LENGTH } from '../../state/saved/prep.ts';
import type { GameTypes, Session } from '../../state/session.ts';
import { Tick } from '../ui/Choices.tsx';
import { useTyping } from '../ui/hooks.ts';
import { TextField } from '../ui/screens/Fields.tsx';
import './SheetFrame.css';

export function Block({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="block stack">
      <h3 class="label">{title}</h3>
      {children}
    </section>
  );
}

interface NotesProps {
  label: string;
  value: string;
  onChange: (text: string, gesture: string) => void;
}

export function Notes({ label, value, onChange }: NotesProps): JSX.Element {
  const typing = useTyping();
  return (
    <div class="field">
      <textarea
        aria-label={label}
        rows={5}
        maxLength={NOTES_LENGTH}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value, typing.gestureOf(event))}
        onBlur={typing.end}
      />
      {value.length >= NOTES_LENGTH && (
        <p class="complaint" role="alert">
          Заполнено до предела: всё, что длиннее {NOTES_LENGTH.toLocaleString('ru')} знаков, не поместилось.
        </p>
      )}
    </div>
  );
}

export interface EditorProps<G extends GameTypes, Hero = Character> {
  session: Session<G>;
  hero: Hero;
  onDone: () => void;
}

/** What the editors of both games share: the name, the notes, and what can be done with a sheet as a whole. */
export function SheetFrame<G extends GameTypes>({
  session,
  hero,
  onDone,
  children,
}: EditorProps<G> & { children: ComponentChildren }): JSX.Element {
  const heroId = hero.id;
  const done = (
    <button type="button" class="primary" onClick={onDone}>
      Готово
    </button>
  );
  return (
    <div class="sheet stack no-print">
      <div class="name row">
        <TextField
          label="Имя"
          value={hero.name}
          placeholder="Как зовут героя?"
          takeFocus={!hero.name}
          onChange={(name, gesture) => session.play({ type: 'rename', heroId, name }, gesture)}
        />
        {done}
      </div>
      {children}
      <Block title="Заметки">
        <Notes
          label="Заметки"
          value={hero.notes}
          onChange={(notes, gesture) => session.play({ type: 'set-notes', heroId, notes }, gesture)}
        />
      </Block>
      <div class="block stack">
        <Tick
          checked={hero.inParty}
          onChange={(inParty) => session.play({ type: 'set-in-party', heroId, inParty })}
        >
          Герой в отряде: участвует в общих сценах и виден на ширме мастера
        </Tick>
        <div class="row">
          {done}
          <button
            type="button"
            class="link danger"
            onClick={() => {
              session.play({ type: 'remove-hero', heroId });
              onDone();
            }}
          >
            Удалить героя
          </button>
        </div>
      </div>
    </div>
  );
}
