declare module 'virtual:book' {
  const book: import('./book/catalogue.ts').Book;
  export default book;
}

declare module 'virtual:moves' {
  const moves: import('./book/moves.ts').Move[];
  export default moves;
}

declare module 'virtual:skills' {
  const skills: import('./book/skills.ts').SkillText[];
  export default skills;
}

declare module 'virtual:ready-made/pbta' {
  const heroes: import('./rules/pbta/hero.ts').Hero[];
  export default heroes;
}

declare module 'virtual:ready-made/d20' {
  const heroes: import('./rules/d20/hero.ts').Hero[];
  export default heroes;
}

/** See `contentEdition` in integrations/search-index.ts. */
declare const CONTENT_EDITION: string;
