import type { JSX } from 'preact';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { Drawer } from '../heroes/Drawer.tsx';
import { Notes } from '../heroes/SheetFrame.tsx';

export function Notepad<G extends GameTypes>({ roster }: { roster: Roster<G> }): JSX.Element {
  return (
    <Drawer id="notepad" title="Блокнот">
      <Notes
        label="Блокнот мастера"
        value={roster.save.value.prep.notes ?? ''}
        onChange={(notes, gesture) => roster.prepare({ notes }, gesture)}
      />
      <p class="hint">Он только твой: в ссылку для стола не попадёт.</p>
    </Drawer>
  );
}
