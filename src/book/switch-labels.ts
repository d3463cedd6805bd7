import labels from 'virtual:switches';
import type { Game } from '../rules/games.ts';
import type { Switch } from './switches.ts';

export interface SwitchLabel {
  id: Switch;
  game: Game;
  label: string;
  /** The address of its ruling. */
  address: string;
}

export const SWITCH_LABELS: readonly SwitchLabel[] = labels;
