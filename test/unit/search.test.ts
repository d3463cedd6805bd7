import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLexicon, unpackLexicon } from '../../src/search/lexicon.ts';
import { passage } from '../../src/search/passage.ts';
import { parseQuery } from '../../src/search/query.ts';
import { rank } from '../../src/search/rank.ts';
import { createVocabulary } from '../../src/search/vocabulary.ts';
import { wordsOf } from '../../src/search/words.ts';

const entry = (id, address, title, aliases = [], minor = false) => ({ id, address, title, aliases, minor });

const lexicon = unpackLexicon(
  packLexicon({
    entries: [
      entry('page', '/pbta/gm/', 'Боль', [], true),
      entry('endure', '/pbta/moves/#endure', 'Превозмогать боль', ['терпеть']),
      entry('pain', '/pbta/harm/#pain', 'Боль', ['ушиб']),
      entry('hack', '/pbta/moves/#hack', 'Колоть и рубить', ['melee', 'меч']),
      entry('pray', '/pbta/moves/#pray', 'Произнести молитву', ['жрец']),
      entry('steal', '/pbta/moves/#steal', 'Воровство', ['кошелёк', 'украсть']),
      entry('hands', '/d20/skills/#hands', 'Ловкость рук', ['кошелёк', 'украсть']),
      entry('combat', '/d20/combat/', 'Бой', ['к20']),
    ],
    textWords: ['больше', 'вам', 'дракон', 'дракона', 'жрец'],
  }),
);
const vocabulary = createVocabulary(lexicon);
const mentions = new Map([
  ['больше', new Map([['pray', 9]])],
  ['жрец', new Map([['hack', 9]])],
  ['дракона', new Map([['combat', 1]])],
]);
const parse = (typed) => parseQuery(typed, vocabulary);
const find = (typed, ranking) => rank(lexicon.entries, parse(typed), mentions, ranking).map(({ id }) => id);

test.each([
  ['2к6', '2д6'],
  ['2D6+Лов', '2д6 лов'],
  ['d20', 'к20'],
  ['1к20', 'к20'],
  ['7 – 9', '7-9'],
  ['10+', '10+'],
  ['6−', '6-'],
  ['  ЁЖ,  кто-то?! ', 'еж кто то'],
])('«%s» reads as «%s»', (text, words) => expect(wordsOf(text).join(' ')).toBe(words));

test.each([
  ['an unfinished word', 'моли', 'pray', null],
  ['a word form', 'болей', 'pain', null],
  ['a fleeting vowel', 'кошелька', 'steal', null],
  ['a changed consonant', 'рублю', 'hack', null],
  ['fillers', 'что кидать если игрок хочет украсть', 'steal', null],
  ['a word of the text', 'драконом', 'combat', null],
  ['a slip by ear', 'малитву', 'pray', 'молитву'],
  ['swapped letters', 'воровтсво', 'steal', 'воровство'],
  ['run-together words', 'колотьирубить', 'hack', 'колоть и рубить'],
  ['a stray space', 'воров ство', 'steal', 'воровство'],
  ['the Latin layout', ',jkm', 'pain', 'боль'],
  ['the Latin layout with Shift', '<JQ', 'combat', 'бой'],
  ['the Russian layout', 'ьудуу', 'hack', 'melee'],
  ['a layout switched halfway', 'rjkjnm и рубить', 'hack', 'колоть и рубить'],
])('%s', (_, typed, id, instead) => expect([find(typed)[0], parse(typed).instead]).toEqual([id, instead]));

test('a whole name outranks part of one, a generated page and a mention', () => {
  expect(find('боль')).toEqual(['pain', 'endure', 'page']);
  expect(find('жрец')).toEqual(['pray', 'hack']);
  expect(find('бой')).toEqual(['combat']);
});

test('a tie goes to the game being read or named, and a filter keeps one game', () => {
  expect([
    find('украсть', { reading: 'd20' })[0],
    find('украсть d20')[0],
    find('украсть', { only: 'pbta' }),
  ]).toEqual(['hands', 'hands', ['steal']]);
});

test('an unknown word finds nothing, and beside a name is left out and named', () => {
  expect([find('вампир'), find('вампир дракон'), find('меч вампира'), parse('меч вампира').unknown]).toEqual([
    [],
    [],
    ['hack'],
    ['вампира'],
  ]);
});

test('a long query is cut', () =>
  expect(parse(`${' '.repeat(200)}меч`)).toMatchObject({ cut: true, words: [] }));

test('a passage starts at the match when the opening is too far from it', () => {
  const pieces = passage(`${'Ничего особенного. '.repeat(20)}Тут спит <дракон>.`, parse('дракон'));
  expect(pieces.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('')).toBe(
    'Тут спит <[дракон]>.',
  );
});

test('any text gives known entries, each once', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'больмеч ,jkm2д6+-') })),
      (typed) => {
        const found = find(typed);
        expect(new Set(found).size).toBe(found.length);
      },
    ),
  );
});
