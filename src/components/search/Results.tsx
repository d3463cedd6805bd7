import { render, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { GAME_NAMES } from '../../content/site.ts';
import { GAMES, type Game } from '../../rules/games.ts';
import { failed, index, warm, type Answer } from '../../search/engine.ts';
import { MAX_QUERY_LENGTH } from '../../search/query.ts';
import { Signposts } from '../chrome/Signposts.tsx';
import { Radios } from '../ui/Choices.tsx';
import { counted } from '../words/format.ts';
import { Hit } from './Hit.tsx';
import { IndexFailure } from './IndexFailure.tsx';
import { Shortcuts } from './Shortcuts.tsx';
import { useSearch } from './use-search.ts';

export { warm };

const SHOWN_AT_FIRST = 5;

function notes({ query, hits }: Answer): string[] {
  return [
    query.cut && `Запрос длинный: ищем по первым ${MAX_QUERY_LENGTH} знакам.`,
    hits.length > 0 && query.instead && `Ищем «${query.instead}».`,
    hits.length > 0 && query.unknown.length > 0 && `В правилах не встречается: ${query.unknown.join(', ')}.`,
  ].flatMap((note) => note || []);
}

function Results({ input }: { input: HTMLInputElement }): JSX.Element {
  const reading = GAMES.find((game) => game === document.body.dataset.game);
  const [typed, setTyped] = useState(input.value);
  const [only, setOnly] = useState<Game>();
  const [allFor, setAllFor] = useState<string>();
  const [entered, setEntered] = useState(false);
  const list = useRef<HTMLOListElement>(null);
  const answer = useSearch(typed, { reading, only });
  const hits = answer?.hits ?? [];
  const settled = answer?.typed === typed && (answer.complete || hits.length > 0);
  const nothing = answer?.complete && hits.length === 0;
  const shown = allFor === typed ? hits : hits.slice(0, SHOWN_AT_FIRST);

  useLayoutEffect(() => {
    input.oninput = () => {
      setTyped(input.value);
      setEntered(false);
    };
    input.form?.addEventListener('submit', (event) => {
      event.preventDefault();
      setEntered(true);
    });
  }, []);
  // Enter may come before the answer, and must not open the previous query's hit.
  useLayoutEffect(() => {
    if (!entered || !settled) return;
    setEntered(false);
    list.current?.querySelector('a')?.click();
  }, [entered, settled]);

  return (
    <>
      <Radios
        legend="Игра"
        values={[undefined, ...GAMES]}
        value={only}
        label={(game) => (game ? GAME_NAMES[game].short : 'Обе игры')}
        onChange={setOnly}
      />
      <IndexFailure />
      <div role="status" class="hint">
        {answer && notes(answer).map((note) => <p>{note}</p>)}
        {nothing && <p class="nothing">Ничего не найдено</p>}
        {hits.length > 0 && (
          <p class="sr-only">{counted(hits.length, ['результат', 'результата', 'результатов'])}</p>
        )}
        {!failed.value && (typed.trim() ? !nothing && hits.length === 0 : !index.value) && <p>Ищем…</p>}
      </div>
      {nothing && (
        <>
          <p>
            {only ? 'Попробуй поискать в обеих играх или' : 'Попробуй'} назвать, что делает герой: «стреляю»,
            «прячусь», «лечу рану». Или загляни сюда:
          </p>
          <Signposts />
        </>
      )}
      {answer && hits.length > 0 && (
        <ol
          class="hits"
          aria-label="Результаты поиска"
          aria-busy={answer.typed !== typed || !answer.complete}
          ref={list}
        >
          {shown.map((entry, at) => (
            <Hit key={entry.address} entry={entry} query={answer.query} first={at === 0} />
          ))}
        </ol>
      )}
      {shown.length < hits.length && (
        <button type="button" onClick={() => setAllFor(typed)}>
          Показать ещё {hits.length - shown.length}
        </button>
      )}
      {!typed.trim() && index.value && (
        <Shortcuts entries={index.value.entries} reading={reading} only={only} />
      )}
    </>
  );
}

export function mountResults(input: HTMLInputElement, target: Element): void {
  warm();
  render(<Results input={input} />, target);
}
