import type { ReactNode } from 'react';
import { send } from '../state/game';
import { useGame } from '../table/game-context';
import { Step } from './Answer';

/** Dismisses what is being shown, or hurries it on if it is still playing. */
export function Continue(): ReactNode {
  const { beat, prompt } = useGame().view;
  return (
    <Step
      isDefault
      look="primary"
      onStep={() => send(beat?.held ? { type: 'DISMISS', prompt } : { type: 'SKIP' })}
    >
      Continue
    </Step>
  );
}
