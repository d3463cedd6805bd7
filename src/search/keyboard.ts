const LATIN = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const SHIFTED = '~QWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>';
const RUSSIAN = 'ёйцукенгшщзхъфывапролджэячсмитьбю';

const retyped = (text: string, to: string, ...from: string[]): string =>
  text.replace(/./g, (key) => to[Math.max(...from.map((layout) => layout.indexOf(key)))] ?? key);

/** What the same keys give in the other layout. Punctuation matters here: `,jkm` is «боль». */
export const inOtherLayout = (text: string): string =>
  /[а-яё]/i.test(text) ? retyped(text.toLowerCase(), LATIN, RUSSIAN) : retyped(text, RUSSIAN, LATIN, SHIFTED);

/** The text cut where its script changes between words, since the layout may have been switched halfway. */
export function runsOfOneScript(text: string): string[] {
  const runs: string[] = [];
  let russian: boolean | undefined;
  for (const chunk of text.match(/\S+/g) ?? []) {
    const script = /\p{L}/u.test(chunk) ? /[а-яё]/i.test(chunk) : russian;
    runs.push(runs.length > 0 && script === (russian ?? script) ? `${runs.pop()} ${chunk}` : chunk);
    russian = script;
  }
  return runs;
}
