import { createSlot, type Slot } from '../slot.ts';
import type { GameStore } from './store.ts';

export const slot: Slot<GameStore> = createSlot('d20', () => import('./store.ts'));
