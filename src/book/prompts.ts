import prompts from 'virtual:prompts';
import type { Book } from './catalogue.ts';

/** What a GM who is stuck on an outcome might do. */
export const PROMPTS: Book['prompts'] = prompts;
