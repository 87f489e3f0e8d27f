import type { Action } from '@property-tycoon/engine';
import type { MouseEvent, ReactNode } from 'react';
import { act } from '../../state/game';
import { Button, type ButtonProps } from '../../ui/controls/Button';
import { isEcho, noteClick } from '../../ui/controls/double-click';
import { focusOnMount } from '../../ui/controls/focus';
import { whyNot } from './commands';
import { useGame } from './game-context';

interface GameButtonProps extends ButtonProps {
  onPress: () => void;
  /** The harmless choice: it takes the focus, and Space presses it. */
  isDefault?: boolean;
  /** Whether it gives a chance up, as passing does. */
  forgoes?: boolean;
  /** Whether each click on it counts, however quick: it is how several houses are built. */
  repeats?: boolean;
}

/** A button that moves the game on, or changes what is under the pointer. The second half of a double click never presses whichever comes next. */
export function GameButton({ onPress, isDefault, forgoes, repeats, ...rest }: GameButtonProps): ReactNode {
  const onClick = (click: MouseEvent): void => {
    if (isEcho(click, repeats)) return;
    noteClick(click);
    onPress();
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
export function Answer({
  action,
  ...rest
}: Omit<GameButtonProps, 'onPress'> & { action: Action }): ReactNode {
  const { view } = useGame();
  return (
    <GameButton
      whyNot={whyNot(view, action)}
      forgoes={['pass', 'reject', 'stay', 'pay', 'draw'].includes(action.type)}
      onPress={() => act(view, action)}
      {...rest}
    />
  );
}
