import { toFiles } from '../../state/saved/parcel.ts';
import type { Roster } from '../../state/saved/roster.ts';
import type { GameTypes } from '../../state/session.ts';
import { download } from './download.ts';

export function downloadHeroes<G extends GameTypes>({ spec: { game }, save }: Roster<G>): void {
  const files = toFiles(game, { heroes: save.value.table.heroes, touched: save.value.touched });
  const day = new Date().toISOString().slice(0, 10);
  files.forEach((text, index) => download(`${game}-${day}${files.length > 1 ? `-${index + 1}` : ''}`, text));
}
