import { bandsData, publish } from '../../book/published.ts';
import { href } from '../../book/site.ts';
import { SKILL_TEXTS, skillAddress } from '../../book/skills.ts';
import * as words from '../../content/tables/d20.ts';
import { d20 } from '../../rules/index.ts';
import { clashRowText } from '../../words/d20/terms.ts';

export const GET = (): Response =>
  publish('d20', {
    check: {
      dice: d20.checkPool(false),
      skilledDice: d20.checkPool(true),
      outcomes: d20.CHECK_OUTCOMES.map((id) => ({ id, name: words.CHECK_OUTCOME_NAMES[id] })),
      examples: words.CHECK_EXAMPLES,
    },
    startingSkills: d20.STARTING_SKILLS,
    skills: SKILL_TEXTS.map((skill) => ({ ...skill, url: href(skillAddress(skill.id)) })),
    clash: {
      edgeRange: d20.EDGE_RANGE,
      examples: words.EDGE_EXAMPLES,
      outcomes: bandsData(d20.CLASH_BANDS)
        .reverse()
        .map((band) => ({
          ...band,
          name: words.CLASH_NAMES[band.id],
          text: clashRowText(band.id),
          wounds: false,
          incapacitates: false,
          ...d20.CLASH_EFFECTS[band.id],
        })),
    },
    rest: { fatiguePerHour: d20.FATIGUE_PER_REST_HOUR, hoursToHeal: d20.HOURS_TO_HEAL },
  });
