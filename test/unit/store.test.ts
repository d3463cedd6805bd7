import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { d20 } from '../../src/rules/index.ts';
import { SPEC as D20 } from '../../src/state/d20/store.ts';
import { migrate, VERSION } from '../../src/state/migrations.ts';
import { diff, revert } from '../../src/state/patch.ts';
import { SPEC as PBTA } from '../../src/state/pbta/store.ts';
import { rollDie } from '../../src/state/random.ts';
import { createStore } from '../../src/state/store.ts';
import { anyActions, startingHeroes } from './pbta/actions.ts';

const KEY = 'living-rules:pbta';

function memory(items = {}) {
  const storage = {
    items,
    full: false,
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (storage.full) throw new Error('full');
      items[key] = value;
    },
  };
  return storage;
}

const tab = (storage, spec = PBTA) => createStore(spec, () => storage);
const heroesOf = (store) => store.save.value.table.heroes;
const miss = (store, heroId = 'a') => store.play({ type: 'roll-move', heroId, move: null, dice: [1, 1] });

function seated(storage = memory()) {
  const store = tab(storage);
  store.putHeroes(startingHeroes(), 'create');
  return store;
}

test('a die gives each face equally often, and draws again past the last whole round', () => {
  for (const [sides, each] of [
    [6, 42],
    [20, 12],
  ]) {
    const faces = Array.from({ length: sides * each }, (_, byte) => rollDie(sides, () => byte));
    expect(
      Object.entries(Object.groupBy(faces, String)).map(([face, all]) => [Number(face), all.length]),
    ).toEqual(Array.from({ length: sides }, (_, index) => [index + 1, each]));
    const bytes = [sides * each, 255, 2];
    expect(rollDie(sides, () => bytes.shift())).toBe(3);
  }
});

test('a difference turns any value back into any other', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        0,
        1,
        null,
        'a',
        'ab'.repeat(60),
        'ab'.repeat(70),
        `${'ab'.repeat(30)}😀${'ab'.repeat(30)}`,
      ),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('x', 'y'), tie('value')),
    ),
  }));
  fc.assert(
    fc.property(
      value,
      value,
      (before, after) =>
        void expect(revert(after, JSON.parse(JSON.stringify(diff(before, after))))).toEqual(before),
    ),
  );
});

test('whatever is played is read back whole, and undo restores each state exactly', () => {
  fc.assert(
    fc.property(anyActions, (actions) => {
      const storage = memory();
      const store = seated(storage);
      const states = actions.flatMap((action) => {
        const before = store.save.value.table;
        return store.play(action).ok ? before : [];
      });
      const reloaded = tab(storage);
      expect(reloaded.save.value).toEqual(store.save.value);
      for (const state of states.slice(-25).reverse()) {
        reloaded.undo();
        expect(reloaded.save.value.table).toStrictEqual(state);
      }
    }),
    { numRuns: 40 },
  );
});

test('the log keeps the last 200 rolls, and marks an undone one', () => {
  const store = seated();
  for (let count = 0; count < 205; count += 1) miss(store);
  store.undo();
  expect(store.save.value.log).toHaveLength(200);
  expect(store.save.value.log.slice(-2)).toMatchObject([
    { name: 'A', total: 2, outcome: 'miss' },
    { undone: true },
  ]);
});

test('typing is undone as a whole', () => {
  const store = seated();
  for (const name of ['M', 'Mi', 'Mir'])
    store.play({ type: 'edit', heroId: 'a', patch: { name } }, { merge: 'a name' });
  store.undo();
  expect(heroesOf(store)[0].name).toBe('A');
});

test('fifty heroes with forty party-wide steps and a full log stay far under 1 MB', () => {
  const storage = memory();
  const store = tab(storage);
  store.putHeroes(
    Array.from({ length: 50 }, (_, index) => ({ ...startingHeroes()[0], id: String(index) })),
    'import',
  );
  const effects = [{ type: 'modifier', value: 1, who: 'party', until: 'scene-roll', once: true }];
  const heroIds = heroesOf(store).map(({ id }) => id);
  for (let count = 0; count < 200; count += 1) miss(store, '0');
  for (let count = 0; count < 20; count += 1) {
    store.play({
      type: 'roll-move',
      heroId: '0',
      dice: [6, 6],
      move: { id: 'watch', adds: ['wis'], options: [], outcomes: { success: { effects } } },
    });
    store.play({ type: 'end-scene', heroIds, clearPains: false });
  }
  expect(storage.items[KEY].length * 2).toBeLessThan(700_000);
});

test('notes wiped at a stroke come back, and edits of long notes take little room', () => {
  const storage = memory();
  const store = seated(storage);
  const type = (notes) => store.play({ type: 'edit', heroId: 'a', patch: { notes } }, { merge: 'a notes' });
  const story = 'x'.repeat(49_000);
  type(story);
  type('');
  store.undo();
  expect(heroesOf(store)[0].notes).toBe(story);
  for (let count = 0; count < 20; count += 1) {
    type(`${count}${story}`);
    miss(store);
  }
  expect(storage.items[KEY].length).toBeLessThan(80_000);
});

test('an import that fells the last mover passes the turn, and its undo claims no age', () => {
  const store = tab(memory(), D20);
  const heroes = ['a', 'b'].map((id) => d20.newHero(id, id));
  store.putHeroes(heroes, 'create');
  store.play({ type: 'join', team: 'players', heroIds: ['a', 'b'] });
  store.play({ type: 'join', team: 'enemies', extras: [{ id: 'e', name: 'E', level: 5 }] });
  store.play({ type: 'begin', opening: 'players' });
  store.play({ type: 'attack', attackerId: 'a', targetId: 'e' });
  store.putHeroes([{ ...heroes[1], incapacitated: true }], 'import');
  expect(store.save.value.table.fight.team).toBe('enemies');
  store.undo();
  expect(store.save.value.touched.map(({ id }) => id)).not.toContain('b');
});

test('a 201st hero is refused', () => {
  const store = seated();
  expect(
    store.putHeroes(
      Array.from({ length: 199 }, (_, index) => ({ ...startingHeroes()[0], id: String(index) })),
      'import',
    ),
  ).toBe(false);
  expect(heroesOf(store)).toHaveLength(2);
});

describe('two tabs', () => {
  test('a write that another tab wrote over is made again', () => {
    const storage = memory();
    const [first, second] = [seated(storage), tab(storage)];
    const start = storage.items[KEY];
    miss(first, 'a');
    storage.items[KEY] = start;
    miss(second, 'b');
    first.sync();
    second.sync();
    expect(heroesOf(second)).toMatchObject([{ xp: 1 }, { level: 2 }]);
    expect(second.save.value.log).toHaveLength(2);
  });

  test('a write that another tab undid stays undone', () => {
    const storage = memory();
    const [first, second] = [seated(storage), tab(storage)];
    miss(first);
    second.undo();
    first.sync();
    expect(heroesOf(first)[0].xp).toBe(0);
  });
});

describe('trouble', () => {
  test('what was played on full storage is saved once there is room', () => {
    const storage = memory();
    const store = seated(storage);
    storage.full = true;
    miss(store);
    expect(store.trouble.value).toBe('unsaved');
    storage.full = false;
    miss(store);
    expect([store.trouble.value, heroesOf(tab(storage))[0].xp]).toEqual([null, 2]);
  });

  test('an unreadable save with no room to set it aside is never written over', () => {
    const storage = Object.assign(memory({ [KEY]: '{"broken' }), { full: true });
    const store = tab(storage);
    storage.full = false;
    store.putHeroes(startingHeroes(), 'create');
    expect([store.trouble.value, storage.items]).toEqual(['unreadable', { [KEY]: '{"broken' }]);
  });

  test('heroes outlive a wipe of storage while the page is open', () => {
    const storage = memory();
    const store = seated(storage);
    storage.items[KEY] = undefined;
    store.sync();
    expect(store.trouble.value).toBe('cleared');
    miss(store);
    expect(heroesOf(tab(storage))).toHaveLength(2);
  });

  test('a malformed undo step does not cost the heroes', () => {
    const storage = memory();
    seated(storage);
    storage.items[KEY] = storage.items[KEY].replace('"label":"create"', '"label":5');
    expect(tab(storage).save.value).toMatchObject({ table: { heroes: startingHeroes() }, undo: [] });
  });

  test('a second unreadable save is kept beside the first', () => {
    const storage = memory({ [KEY]: 'one' });
    tab(storage);
    storage.items[KEY] = 'two';
    expect(tab(storage).keptAside.value).toEqual(['one', 'two']);
  });

  test('a spoilt undo history is dropped and the heroes stay', () => {
    const storage = memory();
    miss(seated(storage));
    storage.items[KEY] = storage.items[KEY].replace('"xp"],"value":0', '"xp"],"value":"x"');
    const store = tab(storage);
    store.undo();
    expect([heroesOf(store)[0].xp, store.save.value.undo]).toEqual([1, []]);
  });
});

test('migrations run in order, from the version found', () => {
  const steps = ['a', 'b', 'c'].map((mark) => (document) => ({ marks: document.marks + mark }));
  expect(migrate({ version: 2, marks: '' }, steps)).toEqual({ version: 4, marks: 'bc' });
});

describe.each(Array.from({ length: VERSION }, (_, index) => index + 1))(
  'the frozen saves of version %i',
  (version) => {
    const opened = (spec) => {
      const text = readFileSync(`test/fixtures/v${version}/${spec.game}-save.json`, 'utf8');
      return [tab(memory({ [`living-rules:${spec.game}`]: text }), spec), JSON.parse(text)];
    };

    test.each([PBTA, D20])('$game opens whole and undoes to its start', (spec) => {
      const [store, stored] = opened(spec);
      expect(store.save.value).toMatchObject({
        table: stored.table,
        log: stored.log,
        activeId: stored.activeId,
      });
      stored.undo.forEach(store.undo);
      expect(store.save.value.table).toEqual(spec.empty);
    });
  },
);
