/** Text as the words that search compares. Queries, names and rule text all pass through here. */

import type { Game } from '../rules/games.ts';

export const normalized = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[\p{Cf}\p{Mn}]/gu, '')
    .replace(/[−–—]/g, '-');

/** Each way to write dice or a band, and the one word that stands for it. */
const NOTATION: [RegExp, string][] = [
  [/(?<![\d\p{L}])(?:2 ?)?[дкdk] ?6(?!\d)/gu, ' 2д6 '],
  [/(?<![\d\p{L}])1?[дкdk] ?20(?!\d)/gu, ' к20 '],
  [/(?<!\d)(\d+) ?- ?(\d+)/g, ' $1-$2 '],
];

const WORD = /2д6|к20|\d+-\d+|\d+[+-](?![\d\p{L}])|\d+|\p{L}+/gu;

export function wordsOf(text: string): string[] {
  return (
    NOTATION.reduce((result, [pattern, word]) => result.replace(pattern, word), normalized(text)).match(
      WORD,
    ) ?? []
  );
}

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

/** Words that say nothing about which rule is wanted. */
export const FILLERS = wordSet(
  'а без бы был была были было быть будет будут в вам вас во вот все всех вы где да дает дают делает делать для до его ее ей ему если есть еще же за зачем здесь и из или им их к как какая какие каким какое какой какую кем ко когда кого кто куда ли либо меня мне мной могу может можно мой мою моя мы на над надо нам нас не него нет ни нибудь но ну нужен нужна нужно о об он она они от очень по под пожалуйста после почему при про пытается пытаюсь работает работают с сам свой свою себе себя сколько со так такое там тебе тебя то тут ты у уже хотим хотят хочет хочу чего чем через что чтоб чтобы эта это этот я a an and do how i of or the to what',
);

/** Words that any question at a table may hold. They count, but for little. */
export const WEAK_WORDS = wordSet(
  'бросать бросаем бросить бросок броска героя герой герою игра игре игрок игрока игроки игроку кидаем кидать кинуть мастер персонаж персонажа персонажу правила правило сделать система системе враг врага врагу противник противника получить получает',
);

/** Beside other words, these only say which game is meant. */
export const GAME_WORDS = new Map<string, Game>([
  ['2д6', 'pbta'],
  ['к20', 'd20'],
]);

export const meaningfulWords = (text: string): string[] => wordsOf(text).filter((word) => !FILLERS.has(word));

/** The words of a rule's text that are worth a full-text search. */
export const plainWords = (text: string): string[] =>
  meaningfulWords(text).filter((word) => /^\p{L}{3,}$/u.test(word));
