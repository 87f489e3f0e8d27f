import type { Action } from '@property-tycoon/engine';
import type { MouseEvent, ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { partyName } from '../../../app/shared/words/phrases';
import { act } from '../../state/game';
import { Button, type ButtonProps } from '../../ui/controls/Button';
import { isEcho, noteClick } from '../../ui/controls/double-click';
import { focusOnMount } from '../../ui/controls/focus';
import { whyNot } from './commands';
import { useGame } from './game-context';
import { spotlightSeat } from './spotlight';

interface GameButtonProps extends ButtonProps {
  onPress: () => void;
  /** The harmless choice: it takes the focus, and Space presses it. */
  isDefault?: boolean;
  /** A letter that presses it, for an answer that Space must never give. */
  shortcut?: string;
  /** Whether each click on it counts, however quick: it is how several houses are built. */
  repeats?: boolean;
}

/** A button that moves the game on, or changes what is under the pointer. The second half of a double click never presses whichever comes next. */
export function GameButton({
  onPress,
  isDefault,
  shortcut,
  repeats,
  whyNot: refusal,
  ...rest
}: GameButtonProps): ReactNode {
  const { view } = useGame();
  const isHandingOver = view.handoverMs !== null && !view.paused;
  const onClick = (click: MouseEvent): void => {
    if (isEcho(click, repeats)) return;
    noteClick(click);
    onPress();
  };
  return (
    <Button
      ref={isDefault ? focusOnMount : undefined}
      data-default={isDefault ? '' : undefined}
      aria-keyshortcuts={shortcut}
      whyNot={
        isHandingOver
          ? t('Over to {name}: one moment.', { name: partyName(view.table, spotlightSeat(view)) })
          : refusal
      }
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
  return <GameButton whyNot={whyNot(view, action)} onPress={() => act(view, action)} {...rest} />;
}
