/** Keeps a dash with the word before it, and a one-letter word with the word after it. */
export function typeset(text: string): string {
  return text.replace(/ —/g, '\u00a0—').replace(/(?<=^|[\s(«])([авикосуя]) /giu, '$1\u00a0');
}
