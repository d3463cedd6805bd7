/** Keeps a dash with the word before it, a one-letter word or a number with the word after it, and 7–9 or 2 + 2 on one line. */
export function typeset(text: string): string {
  return text
    .replace(/ —/g, '\u00a0—')
    .replace(/(?<=^|[\s(«])([авикосуя]) /giu, '$1\u00a0')
    .replace(/(?<=(?:^|[\s(«+−])\d+) (?=[а-яё])/gu, '\u00a0')
    .replace(/(?<=\d) ([+−]) (?=\d)/g, '\u00a0$1\u00a0')
    .replace(/(?<=\d)–(?=\d)/g, '–\u2060');
}
