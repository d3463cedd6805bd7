declare module 'virtual:book' {
  const book: import('./book/catalogue.ts').Book;
  export default book;
}

declare module 'virtual:ready-made/pbta' {
  const heroes: import('./rules/pbta/hero.ts').Hero[];
  export default heroes;
}

declare module 'virtual:ready-made/d20' {
  const heroes: import('./rules/d20/hero.ts').Hero[];
  export default heroes;
}

declare module 'virtual:prompts' {
  const prompts: import('./book/catalogue.ts').Book['prompts'];
  export default prompts;
}

declare module 'virtual:switches' {
  const labels: import('./book/switch-labels.ts').SwitchLabel[];
  export default labels;
}

/** See `siteEdition` in integrations/search-index.ts. */
declare const SITE_EDITION: string;
