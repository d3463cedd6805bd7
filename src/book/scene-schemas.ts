/** The first scenes, `scenes/pbta.yaml` and `scenes/d20.yaml`. See docs/editing.md. */
import { z } from 'astro/zod';
import { CHECK_OUTCOMES } from '../rules/d20/check.ts';
import { CLASH_OUTCOMES, EDGE_RANGE } from '../rules/d20/clash.ts';
import { SKILLS } from '../rules/d20/hero.ts';
import { OUTCOMES } from '../rules/pbta/bands.ts';
import { HARM_BAND_IDS, HARM_CATEGORIES, PAINS, WOUNDS } from '../rules/pbta/harm.ts';
import { STATS } from '../rules/pbta/stats.ts';
import { id, name, prose } from './schemas.ts';

/** Paragraphs, with a blank line between them. */
const text = prose;

/** What happens after an outcome, and the step that follows. */
const sequel = z.strictObject({ text, next: id });

const step = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind, shape: Shape) =>
  z.strictObject({
    kind: z.literal(kind),
    id,
    title: name,
    text,
    /** The rule that the step teaches, shown once it is played out. */
    lesson: prose.optional(),
    ...shape,
  });

const commonSteps = [
  step('story', { next: id }),
  /** A choice without `next` explains why not, and lets the reader choose again. */
  step('choice', { choices: z.array(z.strictObject({ label: name, text, next: id.optional() })).min(2) }),
  step('end', {}),
] as const;

export const pbtaSceneSchema = z.strictObject({
  title: name,
  /** Ids of ready-made heroes. The ally has a bond with the hero. */
  hero: id,
  ally: id,
  bond: z.int(),
  steps: z.array(
    z.discriminatedUnion('kind', [
      ...commonSteps,
      step('move', {
        move: id,
        stat: z.enum(STATS).optional(),
        by: z.enum(['hero', 'ally']).default('hero'),
        outcomes: z.record(z.enum(OUTCOMES), sequel),
        /** What each of the move's options brings, by option id. */
        picked: z.record(id, text).default({}),
      }),
      step('harm', {
        category: z.enum(HARM_CATEGORIES),
        /** The scene's GM gives the first of these answers that fits, and adds no optional pain. */
        gm: z.array(z.enum([...PAINS, ...WOUNDS, 'two-pains', 'one-wound'])),
        /** The wounds that the story can go on with. */
        wounds: z.array(z.enum(WOUNDS)).min(2),
        outcomes: z.partialRecord(z.enum(HARM_BAND_IDS), sequel),
      }),
    ]),
  ),
});

const edge = {
  name,
  value: z.int().min(-EDGE_RANGE.max).max(EDGE_RANGE.max),
  standing: z.boolean().default(false),
};

export const d20SceneSchema = z.strictObject({
  title: name,
  hero: id,
  foe: z.strictObject({ name, level: z.int().positive(), edges: z.array(z.strictObject(edge)).default([]) }),
  steps: z.array(
    z.discriminatedUnion('kind', [
      ...commonSteps,
      step('check', {
        skill: z.enum(SKILLS),
        difficulty: z.int(),
        modifiers: z.array(z.strictObject({ name, value: z.int() })).default([]),
        /** An outcome may leave the hero an advantage or a penalty for the fight. */
        outcomes: z.record(z.enum(CHECK_OUTCOMES), sequel.extend({ edge: z.strictObject(edge).optional() })),
      }),
      /** The reader names `pick` advantages, and only then hears what they are worth. */
      step('edges', {
        pick: z.int().positive(),
        options: z.array(z.strictObject({ ...edge, text })),
        next: id,
      }),
      step('attack', {
        by: z.enum(['hero', 'foe']),
        /** `down` is any blow that incapacitates. */
        outcomes: z.partialRecord(z.enum([...CLASH_OUTCOMES, 'down']), sequel),
      }),
      step('rest', {
        options: z.array(z.strictObject({ hours: z.int().positive(), text })).min(2),
        next: id,
      }),
    ]),
  ),
});

export type PbtaScene = z.infer<typeof pbtaSceneSchema>;
export type D20Scene = z.infer<typeof d20SceneSchema>;
