import type { JSX } from 'preact';
import { addressOf, gameOf, MOVES_CHAPTER, SKILLS_CHAPTER } from '../../book/addresses.ts';
import { ADVICE_LABEL, GAME_NAMES, href } from '../../book/site.ts';
import type { Entry } from '../../search/lexicon.ts';
import { lexicon } from '../../search/published.ts';
import type { Query } from '../../search/query.ts';
import type { Hit } from '../../search/rank.ts';
import { Emblem } from '../ui/prose/Emblem.tsx';
import { SkillRoll } from '../ui/prose/InlineRoll.tsx';
import { RulingNote } from '../ui/prose/RulingNote.tsx';
import { Excerpt, Passage, Trigger } from './Passage.tsx';
import { remember } from './recent.ts';

const badgeOf = (address: string): string => {
  const game = gameOf(address);
  return game ? GAME_NAMES[game].short : address.startsWith('/glossary/#') ? 'словарь' : 'сайт';
};

/** A rule as its page has it: with its subsections, or for a chapter, with the way to each of its parts. */
function WholeRule({ entry: { address, opening }, query }: { entry: Entry; query: Query }): JSX.Element {
  const entries = lexicon.state.value ?? [];
  const parts = entries.filter((one) => opening && one.address.startsWith(`${address}#`) && !one.within);
  return (
    <>
      <Passage address={address} query={query} />
      {entries
        .filter(({ within }) => within === address)
        .map((part) => [
          <p class="subheading">{part.title}</p>,
          <Passage address={part.address} query={query} />,
        ])}
      {parts.length > 0 && (
        <p class="chips">
          {parts.map((part) => (
            <a class="chip" href={href(part.address)}>
              {part.title}
            </a>
          ))}
        </p>
      )}
    </>
  );
}

interface Props {
  hit: Hit;
  query: Query;

  /** The first hit is the answer and is shown whole; a guess only says what it is about. */
  role: 'first' | 'other' | 'guess';
}

export function ResultItem({ hit, query, role }: Props): JSX.Element {
  const { entry, rulings, rulingsLead } = hit;
  const { address, title, kind } = entry;
  const [chapter, anchor] = address.split('#');
  const move = chapter === addressOf(MOVES_CHAPTER) && anchor;
  const skill = chapter === addressOf(SKILLS_CHAPTER) && anchor;
  // A move is short, and keeps its roller at the top.
  const notesLead = rulingsLead && !move;
  const notes =
    role !== 'guess' &&
    rulings.map((ruling) => (
      <RulingNote key={ruling.address} title={ruling.title} open>
        <Passage address={ruling.address} query={query} />
      </RulingNote>
    ));
  return (
    <li data-game={gameOf(address)} onClick={() => remember(address)}>
      <a class="hit-link" data-hit href={href(address)}>
        {entry.emblem && <Emblem of={address} />}
        <b>{title}</b> <span class="badge">{badgeOf(address)}</span>
      </a>
      {notesLead && notes}
      <div class="passage" translate key={query.phrase.join()}>
        {kind === 'advice' && <p class="label">{ADVICE_LABEL}</p>}
        {move && role === 'guess' ? (
          <Trigger address={address} />
        ) : move || role === 'first' ? (
          <WholeRule entry={entry} query={query} />
        ) : (
          <Excerpt address={address} query={query} />
        )}
        {skill && role !== 'guess' && <SkillRoll id={skill} name={title} />}
      </div>
      {!notesLead && notes}
    </li>
  );
}
