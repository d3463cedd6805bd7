declare module 'virtual:moves' {
  const moves: import('./content/moves.ts').Move[];
  export default moves;
}

declare module 'virtual:skills' {
  const skills: import('./content/skills.ts').SkillText[];
  export default skills;
}

/** See `contentEdition` in integrations/content-files.ts. */
declare const CONTENT_EDITION: string;
