/** What both games ask of a stored hero. */
export interface Character {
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

export function withoutIndex<Item>(items: readonly Item[], index: number): Item[] {
  return items.filter((_, at) => at !== index);
}
