/** The pages that each game has beside its chapters. */
export interface Tool {
  slug: 'learn' | 'heroes' | 'gm' | 'cheatsheet';
  title: string;
  lead: string;
  aliases: string[];
}

export const TOOLS: readonly Tool[] = [
  {
    slug: 'learn',
    title: 'Первая сцена',
    lead: 'Десять минут игры с готовым героем — и можно садиться за стол.',
    aliases: ['обучение', 'туториал', 'научиться', 'учебное приключение', 'tutorial'],
  },
  {
    slug: 'heroes',
    title: 'Герои',
    lead: 'Выбери героя, и каждый бросок на сайте запишется в его лист.',
    aliases: [
      'лист персонажа',
      'лист героя',
      'чарлист',
      'чарник',
      'экспорт',
      'импорт',
      'журнал бросков',
      'character sheet',
    ],
  },
  {
    slug: 'gm',
    title: 'Ширма мастера',
    lead: 'Весь отряд и всё, что нужно для игры, на одной странице.',
    aliases: ['экран мастера', 'трекер', 'прогноз', 'gm screen'],
  },
  {
    slug: 'cheatsheet',
    title: 'Шпаргалка',
    lead: 'Все правила коротко: распечатай и положи на стол.',
    aliases: ['памятка', 'распечатать', 'печать', 'cheat sheet'],
  },
];

export const toolOf = (slug: Tool['slug']): Tool => TOOLS.find((tool) => tool.slug === slug) as Tool;
