import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GAME_NAMES } from '../../book/site.ts';
import { LOG_LENGTH, type LogEntry } from '../../state/saved/save.ts';
import type { GameTypes } from '../../state/session.ts';
import { heroName } from '../../words/format.ts';
import { CopyButton } from '../ui/screens/Copy.tsx';
import { Pane } from './Pane.tsx';
import './RollLog.css';
import type { RosterProps } from './roster-props.ts';

const SHOWN_AT_FIRST = 6;
const clock = new Intl.DateTimeFormat('ru', {
  day: 'numeric',
  month: 'short',
  hour: '2-digit',
  minute: '2-digit',
});

function Line<G extends GameTypes>({
  roster,
  words,
  entry,
}: RosterProps<G> & { entry: LogEntry }): JSX.Element {
  // An entry changes only by being undone, and the list may hold two hundred of them.
  return useMemo(() => {
    const { title, sum, verdict } = words.describe(entry);
    const undone = entry.undone ? ' (отменено)' : '';
    return (
      <li data-tone={entry.undone ? undefined : entry.outcome} class={entry.undone ? 'undone' : undefined}>
        <span>
          <b>{heroName(entry)}</b>, {title}: {sum} — <em>{verdict}</em>
          {undone} <small>{clock.format(entry.at)}</small>
        </span>
        <CopyButton
          text={`[${GAME_NAMES[roster.spec.game].short}] ${heroName(entry)}, ${title}: ${sum} — ${verdict}${undone}`}
        />
      </li>
    );
  }, [entry.undone]);
}

export function RollLog<G extends GameTypes>({ roster, words }: RosterProps<G>): JSX.Element {
  const [all, setAll] = useState(false);
  const { log } = roster.save.value;
  const shown = log.slice(all ? 0 : -SHOWN_AT_FIRST).reverse();
  return (
    <Pane id="log" title="Журнал">
      {log.length === 0 && (
        <p class="hint">Пока пусто. Здесь будут последние {LOG_LENGTH} бросков со всеми слагаемыми.</p>
      )}
      <ol class="lines log" aria-label="Журнал бросков">
        {shown.map((entry) => (
          <Line key={entry.stamp} roster={roster} words={words} entry={entry} />
        ))}
      </ol>
      {shown.length < log.length && (
        <button type="button" class="link" onClick={() => setAll(true)}>
          Показать все: {log.length}
        </button>
      )}
    </Pane>
  );
}
