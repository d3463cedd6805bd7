import { moveById } from '../../../book/moves.ts';
import { MoveRoller } from '../../widgets/pbta/move/MoveRoller.tsx';
import { trayOf, type OpenTray } from '../in-text/tray.tsx';
import { source } from './player-source.ts';

export const openTray: OpenTray = trayOf(source, ({ id, own, stat, example }, player, asked) => (
  <MoveRoller
    player={player}
    move={own ?? moveById(id)}
    setting="tray"
    asked={asked}
    initial={{ stat, typed: example?.add }}
  />
));
