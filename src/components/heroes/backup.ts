import type { Character } from '../../rules/roster.ts';
import { toFiles } from '../../state/parcel.ts';
import type { AnyTable } from '../../state/save.ts';
import type { Roster } from '../../state/store.ts';
import { download } from './download.ts';

export function downloadHeroes<Table extends AnyTable>(
  { game, save }: Roster<Table>,
  heroes: Character[] = save.value.table.heroes,
): void {
  const files = toFiles(game, { heroes, touched: save.value.touched });
  const day = new Date().toISOString().slice(0, 10);
  files.forEach((text, index) => download(`${game}-${day}${files.length > 1 ? `-${index + 1}` : ''}`, text));
}
