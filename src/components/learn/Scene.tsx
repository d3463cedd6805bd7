import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { plainText } from '../../book/prose.ts';
import { href } from '../../book/site.ts';
import { inputsFor, replay, type Input, type Page, type Step } from '../../learn/story.ts';
import type { Game } from '../../rules/games.ts';
import { Announce } from '../ui/Announce.tsx';
import { useFocusRescue, useMounted } from '../ui/hooks.ts';
import { Rich } from '../ui/Rich.tsx';
import { numbered, Picks } from './Picks.tsx';
import './Scene.css';
import type { Stage } from './stage.ts';
import { WhatIf } from './WhatIf.tsx';

const paragraphs = (text: string): JSX.Element[] =>
  text.split(/\n\s*\n/).map((paragraph) => (
    <p>
      <Rich text={paragraph} />
    </p>
  ));

interface Props<Kind extends Step, Table, Event> {
  game: Game;
  title: string;
  stage: Stage<Kind, Table, Event>;
}

/** One step of a first scene at a time. Progress lives in the history entry, so a reload keeps it. */
export function Scene<Kind extends Step, Table, Event>({
  game,
  title,
  stage,
}: Props<Kind, Table, Event>): JSX.Element {
  const { director } = stage;
  const [inputs, setInputs] = useState<Input[]>([]);
  const pages = useMemo(() => replay(director, inputs), [inputs]);
  const page = pages.at(-1) as Page<Kind, Table, Event>;
  const { step, startsAt } = page;
  const [roll] = page.inputs;
  const news = stage.news?.(page);
  const heading = useRef<HTMLHeadingElement>(null);
  const answer = useFocusRescue<HTMLDivElement>(page.inputs.length > 0 && inputs);

  useLayoutEffect(() => {
    try {
      const saved = (history.state as { inputs: Input[] }).inputs;
      replay(director, saved);
      setInputs(saved);
    } catch {
      // Nothing was saved, or the scene has been rewritten since: it starts from the top.
    }
  }, []);
  const go = (next: Input[]): void => {
    setInputs(next);
    history.replaceState({ inputs: next }, '');
    if (replay(director, next).length === pages.length) return;
    requestAnimationFrame(() => {
      heading.current?.focus({ preventScroll: true });
      heading.current?.parentElement?.scrollIntoView();
    });
  };
  const send = (input: Input): void => go([...inputs, input]);

  return (
    <fieldset class="scene tool" data-waiting={!useMounted() || undefined}>
      <div class="stack story" key={step.id}>
        <p class="label">
          {title} · шаг {pages.length}
        </p>
        <h2 ref={heading} tabIndex={-1}>
          {step.title}
        </h2>
        {paragraphs(step.text)}
        {step.choices ? (
          <Picks
            options={numbered(step.choices.map(({ label }) => label))}
            made={page.inputs.slice(-1)}
            open={inputsFor(director, page)}
            send={send}
          />
        ) : (
          stage.action(page, send)
        )}
        <div class="stack told" ref={answer} tabIndex={-1}>
          {page.told[0] && paragraphs(page.told[0])}
          {stage.picks?.(page, send)}
          {page.told.slice(1).map(paragraphs)}
          {news && <p class="sheet-news">{news}</p>}
        </div>
      </div>
      <div
        class="scene-sheet"
        role="group"
        aria-label="Лист героя"
        data-changed={page.events.length > 0 && JSON.stringify(page.table) !== JSON.stringify(page.before)}
      >
        {stage.sheet(page.table)}
      </div>
      <div class="stack">
        {step.lesson && (page.next || step.kind === 'end') && (
          <div class="advice">
            <p class="label">Что мы узнали</p>
            {paragraphs(step.lesson)}
          </div>
        )}
        {roll?.type === 'roll' && (
          <WhatIf
            roll={roll}
            possible={inputsFor(director, replay(director, inputs.slice(0, startsAt)).at(-1) ?? page)}
            name={(dice) => stage.outcomeName(page, dice)}
            onSwap={(other) => go([...inputs.slice(0, startsAt), other])}
          />
        )}
        {step.kind === 'end' && (
          <p class="row">
            <a class="button primary" href={href(`/${game}/heroes/`)}>
              Создать своего героя
            </a>
            <a class="button" href={href(`/${game}/cheatsheet/`)}>
              Шпаргалка
            </a>
            <a class="button" href={href(`/${game}/`)}>
              Читать правила
            </a>
            <button type="button" onClick={() => go([])}>
              Сыграть заново
            </button>
          </p>
        )}
        <div class="row scene-nav">
          <button
            type="button"
            class="link"
            disabled={inputs.length === 0}
            onClick={() => go(inputs.slice(0, -1))}
          >
            Шаг назад
          </button>
          {page.next && (
            <button type="button" class="primary" onClick={() => send({ type: 'next' })}>
              Дальше
            </button>
          )}
        </div>
      </div>
      <Announce
        text={
          page.inputs.length > 0 ? `${stage.spoken(page)} ${plainText(page.told.at(-1) ?? '')}`.trim() : ''
        }
      />
    </fieldset>
  );
}
