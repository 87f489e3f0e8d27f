import type { ReactNode } from 'react';
import { GameButton } from '../common/Answer';
import { moveOn } from '../common/commands';
import { useGame } from '../common/game-context';

export function Continue(): ReactNode {
  const { view } = useGame();
  return (
    <GameButton isDefault look="primary" onPress={() => moveOn(view)}>
      Continue
    </GameButton>
  );
}
