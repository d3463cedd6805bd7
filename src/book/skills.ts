import skills from 'virtual:skills';
import type { Skill } from '../rules/d20/hero.ts';
import { findById } from '../rules/roster.ts';
import { addressOf, SKILLS_CHAPTER } from './addresses.ts';

export interface SkillText {
  id: Skill;
  name: string;
  text: string;
  note?: string;
}

/** The front matter of `skills/*.mdx`, in the engine's order. */
export const SKILL_TEXTS: readonly SkillText[] = skills;

export const skillAddress = (id: Skill): string => addressOf(`${SKILLS_CHAPTER}/${id}`);

export const skillById = (id: string | null | undefined): SkillText | undefined => findById(SKILL_TEXTS, id);
