import { moveAddress, MOVES } from '../../book/moves.ts';
import { bandsData, publish } from '../../book/published.ts';
import { href } from '../../book/site.ts';
import * as harm from '../../content/tables/pbta/harm.ts';
import * as words from '../../content/tables/pbta/rolls.ts';
import { pbta } from '../../rules/index.ts';
import { cellText } from '../../words/pbta/harm.ts';

export const GET = (): Response =>
  publish('pbta', {
    dice: pbta.TWO_D6,
    outcomes: bandsData(pbta.BANDS).map((band) => ({
      ...band,
      name: words.OUTCOME_NAMES[band.id],
      text: words.BASIC_OUTCOMES[band.id],
    })),
    statCap: pbta.STAT_CAP,
    stats: pbta.STATS.map((id) => ({
      id,
      name: words.STAT_NAMES[id].full,
      short: words.STAT_NAMES[id].short,
    })),
    moves: MOVES.map((move) => ({
      ...move,
      outcomes: Object.fromEntries(
        pbta.OUTCOMES.map((id) => [id, move.outcomes[id] ?? { text: words.BASIC_OUTCOMES[id], basic: true }]),
      ),
      url: href(moveAddress(move)),
    })),
    harm: {
      armor: pbta.ARMORS.map((id) => ({ id, name: harm.ARMOR_NAMES[id], value: pbta.armorValue(id) })),
      bands: bandsData(pbta.HARM_BANDS),
      categories: pbta.HARM_CATEGORIES.map((id) => ({
        id,
        name: harm.CATEGORY_NAMES[id].full,
        cells: pbta.HARM_BAND_IDS.map((band) => {
          const demands = pbta.HARM_TABLE[id][band];
          return { band, demands, remark: harm.HARM_REMARKS[id][band], text: cellText(demands) };
        }),
      })),
      pains: pbta.PAINS.map((id) => ({ id, ...harm.PAIN_TEXTS[id] })),
      wounds: pbta.WOUNDS.map((id) => ({ id, ...harm.WOUND_TEXTS[id] })),
      painsPerWound: pbta.PAINS_PER_WOUND,
      woundsForComa: pbta.WOUNDS_FOR_COMA,
      woundsPerMaiming: pbta.WOUNDS_PER_MAIMING,
    },
    bonds: pbta.BOND_RANGE,
    xpPerLevel: pbta.XP_PER_LEVEL,
  });
