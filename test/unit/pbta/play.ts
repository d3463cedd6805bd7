import { moveById } from '../../../src/book/moves.ts';
import { pbta } from '../../../src/rules/index.ts';

/** A table with hero `a` as patched and a plain hero `b`, that keeps its state between calls. */
export function seat(patch = {}, switches = {}, others = [pbta.newHero('b', 'B')]) {
  const blank = pbta.newHero('a', 'A');
  const rules = { ...pbta.DEFAULT_RULES, ...switches };
  const game = {
    table: { heroes: [{ ...blank, ...patch, stats: { ...blank.stats, ...patch.stats } }, ...others] },
    events: [],
    get hero() {
      return game.table.heroes[0];
    },
    get ally() {
      return game.table.heroes[1];
    },
    attempt: (action) => pbta.step(game.table, { heroId: 'a', ...action }, rules),
    act(action) {
      const result = game.attempt(action);
      if (!result.ok) throw new Error(result.error);
      return Object.assign(game, result.value);
    },
    roll(id, dice, extra = {}) {
      const [event] = game.act({ type: 'roll-move', move: moveById(id) ?? null, dice, ...extra }).events;
      return { total: pbta.totalOf(event.roll), outcome: event.outcome };
    },
    pick: (id, option, extra = {}) => game.act({ type: 'pick-option', move: moveById(id), option, ...extra }),
    harm: (category, dice, extra = {}) => game.act({ type: 'roll-harm', category, dice, ...extra }),
    answer: (...answers) => answers.reduce((_, answer) => game.act({ type: 'answer-hit', answer }), game),
    endScene: (clearPains = false) => game.act({ type: 'end-scene', heroIds: ['a', 'b'], clearPains }),
  };
  return game;
}

export const wounds = (...ids) => ids.map((id, index) => ({ key: index + 1, id }));
export const modifier = (key, source, value, until, more = {}) => ({ key, source, value, until, ...more });
