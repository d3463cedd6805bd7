import type { ComponentChildren } from 'preact';
import type { Director, Input, Page, Step } from '../../learn/story.ts';

export type Send = (input: Input) => void;

/** How one game's scene is drawn. */
export interface Stage<Kind extends Step, Table, Event> {
  director: Director<Kind, Table, Event>;
  sheet(table: Table): ComponentChildren;
  /** The step's own rule: its roll or attack, and the result once there is one, with `whatIf` in the button's place. */
  action(page: Page<Kind, Table, Event>, send: Send, whatIf: ComponentChildren): ComponentChildren;
  /** The picks that follow the story's answer to a roll. */
  picks?(page: Page<Kind, Table, Event>, send: Send): ComponentChildren;
  /** What the step has written into the sheet. */
  news?(page: Page<Kind, Table, Event>): string;
  /** The result as a line for a screen reader. */
  spoken(page: Page<Kind, Table, Event>): string;
  outcomeName(page: Page<Kind, Table, Event>, dice: number[]): string;
}
