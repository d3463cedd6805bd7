import type { z } from 'astro/zod';
import skills from 'virtual:skills';
import type { Skill } from '../rules/d20/hero.ts';
import { findById } from '../rules/roster.ts';
import type { skillSchema } from './schemas.ts';

export type SkillText = Omit<z.infer<typeof skillSchema>, 'aliases'> & { id: Skill };

/** The front matter of `skills/*.mdx`, in the engine's order. */
export const SKILL_TEXTS: readonly SkillText[] = skills;

export const skillById = (id: string | null | undefined): SkillText | undefined => findById(SKILL_TEXTS, id);
