/** Plain lines that the player writes. No rule reads them, and only 2д6 has prayers. */
export const LISTS = ['gear', 'spells', 'prayers'] as const;
export type List = (typeof LISTS)[number];

/** What both games ask of a stored hero. A list that is empty is left out. */
export interface Character extends Partial<Record<List, string[]>> {
  id: string;
  name: string;
  notes: string;
  /** Heroes outside the party are untouched by anything that reaches "everyone". */
  inParty: boolean;
}

export function findById<Item extends { id: string }>(
  items: readonly Item[],
  id: string | null | undefined,
): Item | undefined {
  return items.find((item) => item.id === id);
}

/** The list with `item` in place of the one that has its id, or else at the end. */
export function upsert<Item extends { id: string }>(items: readonly Item[], item: Item): Item[] {
  return findById(items, item.id) ? items.map((old) => (old.id === item.id ? item : old)) : [...items, item];
}

/** The record with this list in it, or with no such field if the list is empty. */
export function withList<Owner extends object, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  items: Owner[Key] & unknown[],
): Owner {
  const next = { ...owner, [key]: items };
  if (items.length === 0) Reflect.deleteProperty(next, key);
  return next;
}

export function withoutIndex<Item>(items: readonly Item[], index: number): Item[] {
  return items.filter((_, at) => at !== index);
}
