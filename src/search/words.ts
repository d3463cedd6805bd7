/** Text as the words that search compares. Queries, names and rule text all pass through here. */

import type { Game } from '../rules/games.ts';

export const normalized = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[\p{Cf}\p{Mn}]/gu, '')
    .replace(/[−–—]/g, '-');

const NUMBER_WORDS: [number, string][] = [
  [0, 'ноль нуль ноля нуля'],
  [1, 'один одна одну одного единица единицу'],
  [2, 'два две двух двойка'],
  [3, 'три трех тройка'],
  [4, 'четыре четырех четверка'],
  [5, 'пять пяти пятерка'],
  [6, 'шесть шести шестерка шестерку шестерке'],
  [7, 'семь семи семерка семерку семерке'],
  [8, 'восемь восьми восьмерка восьмерку восьмерке'],
  [9, 'девять девяти девятка девятку девятке'],
  [10, 'десять десяти десятка десятку десятке'],
  [11, 'одиннадцать'],
  [12, 'двенадцать двенадцати'],
  [13, 'тринадцать тринадцати'],
  [15, 'пятнадцать'],
  [20, 'двадцать двадцати'],
];
const NUMBERS = new Map(
  NUMBER_WORDS.flatMap(([value, words]) => words.split(' ').map((word) => [word, String(value)] as const)),
);

/** Each way to write or say dice or a band, and the one word that stands for it. */
const NOTATION: [RegExp, string][] = [
  [/(?<![\d\p{L}])(?:2 ?)?(?:[дкdk]|д[эеи]|ка) ?6(?!\d)/gu, ' 2д6 '],
  [/(?<![\d\p{L}])1?(?:[дкdk]|д[эеи]|ка) ?20(?!\d)/gu, ' к20 '],
  [/(?<!\d)(\d+) ?(?:-|до|тире) ?(\d+)/g, ' $1-$2 '],
  [/(?<!\d)(7(?= 9)|10(?= 12)) (9|12)(?!\d)/g, ' $1-$2 '],
  [/(?<!\d)(6|10|13) (?:плюс|(?:и|или) (?:больше|более|выше))/g, ' $1+ '],
  [/(?<!\d)6 (?:минус|(?:и|или) (?:меньше|менее|ниже))|(?:меньше|ниже) 7(?!\d)/g, ' 6- '],
];

const WORD = /2д6|к20|\d+-\d+|\d+[+-](?![\d\p{L}])|\d+|\p{L}+/gu;

export function wordsOf(text: string): string[] {
  const withDigits = normalized(text).replace(/[а-я]+/g, (word) => NUMBERS.get(word) ?? word);
  return (
    NOTATION.reduce((result, [pattern, word]) => result.replace(pattern, word), withDigits).match(WORD) ?? []
  );
}

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

/** Words that are no part of a rule's name. Only the model reads them. */
export const FILLERS = wordSet(
  'а без бы был была были было быть будет будут в вам вас во вот все всех вы где да дает дают делает делать для до его ее ей ему если есть еще же за зачем здесь и из или им их к как какая какие каким какое какой какую кем ко когда кого кто куда ли либо меня мне мной могу может можно мой мою моя мы на над надо нам нас не него нет ни нибудь но ну нужен нужна нужно о об он она они от очень по под пожалуйста после почему при про пытается пытаюсь работает работают с сам свой свою себе себя сколько со так такое там тебе тебя то тут ты у уже хотим хотят хочет хочу чего чем через что чтоб чтобы эта это этот я a an and do how i of or the to what энд',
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

const meaningfulWords = (text: string): string[] => wordsOf(text).filter((word) => !FILLERS.has(word));

/** The words of a rule's text that are worth a full-text search. */
export const plainWords = (text: string): string[] =>
  meaningfulWords(text).filter((word) => /^\p{L}{3,}$/u.test(word));
