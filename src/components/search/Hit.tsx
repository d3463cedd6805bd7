import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { gameOf } from '../../content/addresses.ts';
import { moveAt } from '../../content/moves.ts';
import { GAME_NAMES, href } from '../../content/site.ts';
import { index } from '../../search/engine.ts';
import type { Entry } from '../../search/lexicon.ts';
import { marked, passage, type Piece } from '../../search/passage.ts';
import type { Query } from '../../search/query.ts';
import { MoveRoller } from '../widgets/pbta/MoveRoller.tsx';
import { MoveText } from '../widgets/pbta/MoveText.tsx';
import { remember } from './recent.ts';

const pieces = (list: readonly Piece[]): (string | JSX.Element)[] =>
  list.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text));

function Passage({ id, query }: { id: string; query: Query }): JSX.Element {
  const [text, setText] = useState('');
  const fullText = index.value?.fullText;
  useEffect(
    () =>
      void fullText
        ?.textOf(id)
        .then(setText, () => setText('Отрывок не загрузился. Открой правило по ссылке.')),
    [id, fullText],
  );
  return <p class="passage">{pieces(passage(text, query))}</p>;
}

interface Props {
  entry: Entry;
  query: Query;
  first: boolean;
}

/** A hit that is the answer: a move in full with its roller, or the passage that matched. */
export function Hit({ entry: { id, address, title }, query, first }: Props): JSX.Element {
  const game = gameOf(address);
  const move = moveAt(address);
  const [asked, setAsked] = useState(0);
  const rollable = first || asked > 0;
  // Unchanged between keys, so that typing does not redraw it.
  const card = useMemo(
    () => move && (rollable ? <MoveRoller id={move.id} focusRequest={asked} /> : <MoveText move={move} />),
    [move, rollable, asked],
  );
  return (
    <li data-game={game} onClick={() => remember(address)}>
      <a class="hit-link" href={href(address)}>
        <b>{pieces(marked(title, query))}</b>{' '}
        <span class="badge">{game ? GAME_NAMES[game].short : 'словарь'}</span>
      </a>
      {move && (
        <button type="button" class="link" onClick={() => setAsked(asked + 1)}>
          К броску
        </button>
      )}
      {card ?? <Passage id={id} query={query} />}
    </li>
  );
}
