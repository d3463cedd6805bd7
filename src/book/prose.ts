/** The only markup of front-matter prose: `[words](/address/)`. */
export const LINK = /\[(.+?)\]\((.+?)\)/g;

/** A move that a reader has written holds no markup, in the browser or in a fork. */
export const isPlain = (move: { own?: boolean; plain?: boolean } | undefined): boolean =>
  !!(move?.own ?? move?.plain);

export const plainText = (prose: string): string => prose.replace(LINK, '$1');
