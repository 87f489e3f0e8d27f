import type { Action } from '@property-tycoon/engine';
import type { MouseEvent, ReactNode } from 'react';
import { Button, type ButtonProps } from '../controls/Button';
import { focusOnMount } from '../controls/focus';
import { act } from '../state/game';
import { whyNot } from '../table/commands';
import { useGame } from '../table/game-context';

const DOUBLE_CLICK_MS = 400;
let steppedAt = -Infinity;

interface StepProps extends ButtonProps {
  onStep: () => void;
  /** The harmless choice: it takes the focus, and Space presses it. */
  isDefault?: boolean;
  /** Whether it gives a chance up, as passing does. */
  forgoes?: boolean;
}

/** A button that moves the game on. The second half of a double click never presses whichever comes next. */
export function Step({ onStep, isDefault, forgoes, ...rest }: StepProps): ReactNode {
  const onClick = ({ detail, timeStamp }: MouseEvent): void => {
    if (detail > 1 && timeStamp - steppedAt < DOUBLE_CLICK_MS) return;
    steppedAt = timeStamp;
    onStep();
  };
  return (
    <Button
      ref={isDefault ? focusOnMount : undefined}
      data-default={isDefault ? (forgoes ? 'forgoes' : 'plain') : undefined}
      onClick={onClick}
      {...rest}
    />
  );
}

/** A button that takes an action, or says why the rules refuse it. */
export function Answer({ action, ...rest }: Omit<StepProps, 'onStep'> & { action: Action }): ReactNode {
  const { view } = useGame();
  return (
    <Step
      whyNot={whyNot(view, action)}
      forgoes={['pass', 'reject', 'stay', 'pay', 'draw'].includes(action.type)}
      onStep={() => act(view, action)}
      {...rest}
    />
  );
}
