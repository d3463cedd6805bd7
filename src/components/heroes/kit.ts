import type { AnyTable, HeroOf, LogEntry } from '../../state/save.ts';
import type { Roster } from '../../state/store.ts';

/** What the parts shared by both games need to know about one of them. */
export interface Kit<Table extends AnyTable> {
  roster: Roster<Table>;
  /** A hero's state in a few words. */
  summary(hero: HeroOf<Table>): string;
  /** A choice that the hero still owes, and where to make it: at `here` if this page has that element. */
  owed?(hero: HeroOf<Table>): { label: string; address: string; here: string } | undefined;
  /** The hero under new ids: its own, and those of the heroes that it points to. */
  renumber(hero: HeroOf<Table>, newIdOf: (id: string) => string): HeroOf<Table>;
  describe(entry: LogEntry): { title: string; sum: string; verdict: string };
}
