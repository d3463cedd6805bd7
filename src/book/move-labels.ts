/** What a sheet needs to name a modifier that a move gave. Far smaller than the moves, which most pages do without. */
import labels from 'virtual:move-labels';

export interface MoveLabel {
  id: string;
  name: string;
  /** The condition of its conditional modifier, if it gives one. */
  condition?: string;
}

export const MOVE_LABELS: readonly MoveLabel[] = labels;
