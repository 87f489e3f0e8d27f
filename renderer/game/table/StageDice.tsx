import type { ReactNode } from 'react';
import { Dice } from '../../board/Dice';
import { useAppearance } from '../../state/appearance';
import { useGame } from '../common/game-context';

const DICE_IN_WINDOW_HEIGHT = 9.5;

/** The dice, thrown into the middle of the board. They lie there until a panel covers them, and the heading shows them instead. */
export function StageDice(): ReactNode {
  const { table, beat } = useGame().view;
  const { still } = useAppearance();
  const [first, second] = table.dice ?? [5, 2];
  return (
    <div className="stage-dice">
      <Dice
        first={first}
        second={second}
        size={Math.round(innerHeight / DICE_IN_WINDOW_HEIGHT)}
        throwMs={beat?.event.type === 'rolled' && !still ? beat.ms : 0}
      />
    </div>
  );
}
