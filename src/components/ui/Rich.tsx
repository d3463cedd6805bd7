import type { JSX } from 'preact';
import { href } from '../../content/site.ts';

const LINK = /\[(.+?)\]\((.+?)\)/g;

export const plainText = (prose: string): string => prose.replace(LINK, '$1');

/** Front-matter prose, whose only markup is `[words](/address/)`. */
export function Rich({ text }: { text: string }): JSX.Element {
  // Splitting on two groups gives text, words, address, text, words, address…
  const parts = text.split(LINK);
  return (
    <>
      {parts.map((part, index) =>
        index % 3 === 0 ? part : index % 3 === 1 && <a href={href(parts[index + 1] ?? '')}>{part}</a>,
      )}
    </>
  );
}
