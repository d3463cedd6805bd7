/** Heroes for a first game. */
import { newHero, type Hero, type Skill } from '../../rules/d20/hero.ts';

const hero = (id: string, name: string, notes: string, skills: Skill[]): Hero => ({
  ...newHero(id, name),
  notes,
  skills,
});

export const READY_MADE: readonly Hero[] = [
  hero('borg', 'Борг', 'Воин. Сам чинит всё, что сам же и сломал.', ['intimidation', 'perception', 'craft']),
  hero('mirra', 'Мирра', 'Разведчица. Пройдёт где угодно, и никто не заметит.', [
    'stealth',
    'sleight-of-hand',
    'survival',
  ]),
  hero('tikhon', 'Тихон', 'Жрец. Лечит словом, а если не помогло — припарками.', [
    'charisma',
    'lore',
    'medicine',
  ]),
  hero('yasna', 'Ясна', 'Колдунья. Чует чары за версту.', ['charisma', 'magic', 'lore']),
];
