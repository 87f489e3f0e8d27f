import type { ReactNode } from 'react';
import { moveOn } from '../table/commands';
import { useGame } from '../table/game-context';
import { Step } from './Answer';

export function Continue(): ReactNode {
  const { view } = useGame();
  return (
    <Step isDefault look="primary" onStep={() => moveOn(view)}>
      Continue
    </Step>
  );
}
