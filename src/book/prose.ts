/** The only markup of front-matter prose: `[words](/address/)`. */
export const LINK = /\[(.+?)\]\((.+?)\)/g;

export const plainText = (prose: string): string => prose.replace(LINK, '$1');
