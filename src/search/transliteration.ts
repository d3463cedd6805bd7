/** Russian in Latin letters, and English in Russian ones. */

/** Longer spellings first. */
const SPELLINGS =
  "shch:щ sch:щ tsya:тся zh:ж kh:х ts:ц ch:ч sh:ш yo:е jo:е yu:ю ju:ю iu:ю ya:я ja:я a:а b:б c:ц d:д e:е f:ф g:г h:х i:и j:й k:к l:л m:м n:н o:о p:п q:к r:р s:с t:т u:у v:в w:в x:х y:ы z:з ':ь"
    .split(' ')
    .map((pair) => pair.split(':') as [string, string]);
const RUSSIAN = new Map(SPELLINGS);
const LATIN = new RegExp([...RUSSIAN.keys()].join('|'), 'g');

/** «strelyayu iz luka» as «стреляю из лука». Dice keep their letters. */
export const fromLatin = (text: string): string =>
  text
    .toLowerCase()
    .replace(LATIN, (letters) => RUSSIAN.get(letters) ?? letters)
    .replace(/(?<=[аеиоуыюя])ы/g, 'й')
    .replace(/(?<=[аеиуыя]т)(?![а-я])(?<=[а-я]{5})|(?<=[аео]ст)(?![а-я])/g, 'ь');

/** Each rule keeps the sound and drops the spelling. */
const ENGLISH_SOUNDS: [RegExp, string][] = [
  [/[st]ion|ti(?=al)/g, 'шн'],
  [/t?ch|sh/g, 'ш'],
  [/d?g(?=e)|dg|g(?=ic)|j/g, 'ж'],
  [/c(?=[eiy])|th/g, 'с'],
  [/ph/g, 'ф'],
  [/gh/g, ''],
  [/c|q/g, 'к'],
  [/x/g, 'кс'],
];

/** The consonants of a word as a Russian ear hears them: «perception» and «персепшен» have the same. */
export function consonantsOf(word: string): string {
  const heard = ENGLISH_SOUNDS.reduce((text, [spelling, sound]) => text.replace(spelling, sound), word);
  return fromLatin(heard)
    .replace(/дж/g, 'ж')
    .replace(/[чщ]/g, 'ш')
    .replace(/[зц]/g, 'с')
    .replace(/(?<!^)[аеиоуыэюяйьъ]/g, '')
    .replace(/^[аеиоуыэюя]/, 'а')
    .replace(/(.)\1/g, '$1');
}
