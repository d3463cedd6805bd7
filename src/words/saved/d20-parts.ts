import { skillById } from '../../book/skills.ts';
import type { Edge } from '../../rules/d20/hero.ts';
import { termLabel, USE_NAMES } from '../d20/terms.ts';
import { number, signed } from '../format.ts';
import type { NamePart, PartWords } from './differences.ts';

export const namePart: NamePart = (field, item) =>
  new Map<string, PartWords>([
    ['level', { label: 'Уровень', show: number }],
    ['fatigue', { label: 'Усталость', show: number }],
    ['wounded', { label: 'Ранение' }],
    ['incapacitated', { label: 'Недееспособность' }],
    ['skills', { label: `Навык «${skillById(item)?.name}»` }],
    [
      'edges',
      {
        label: 'Своё преимущество',
        show: (edge: Edge) => `${termLabel(edge)} ${signed(edge.value)} ${USE_NAMES[edge.use ?? 'both']}`,
      },
    ],
  ]).get(field);
