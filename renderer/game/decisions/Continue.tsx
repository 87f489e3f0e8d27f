import type { ReactNode } from 'react';
import { moveOn } from '../common/commands';
import { useGame } from '../common/game-context';
import { Step } from '../common/Answer';

export function Continue(): ReactNode {
  const { view } = useGame();
  return (
    <Step isDefault look="primary" onStep={() => moveOn(view)}>
      Continue
    </Step>
  );
}
