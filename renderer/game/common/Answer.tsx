import type { Action } from '@property-tycoon/engine';
import { ArrowBigRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { partyName } from '../../../app/shared/words/phrases';
import { useCommands } from '../../input/commands';
import { isHandingOver } from '../../input/guard';
import { act } from '../../state/game';
import { Button, type ButtonProps } from '../../ui/controls/Button';
import { moveOn, whyNot } from './moves';
import { useGame } from './game-context';
import { spotlightSeat } from './spotlight';
import { useDecisionFocus } from './use-decision-focus';

interface GameButtonProps extends ButtonProps {
  /** The harmless choice: it takes the focus, and offers `proceed`. */
  isDefault?: boolean;
  /** Whether each click on it counts, however quick. */
  repeats?: boolean;
}

/** A button that moves the game on, or changes what is under the pointer, so the guard spares it nothing. */
export function GameButton({
  isDefault = false,
  repeats,
  whyNot: refusal,
  ...rest
}: GameButtonProps): ReactNode {
  const { view } = useGame();
  const reason = isHandingOver(view)
    ? t('Over to {name}: one moment.', { name: partyName(view.table, spotlightSeat(view)) })
    : refusal;
  const ref = useDecisionFocus<HTMLButtonElement>(isDefault);
  useCommands(isDefault ? { proceed: !reason && rest.onClick } : {});
  return (
    <Button
      ref={ref}
      data-default={isDefault ? '' : undefined}
      whyNot={reason}
      caution={{ repeats }}
      {...rest}
    />
  );
}

/** A button that takes an action, or says why the rules refuse it. */
export function Answer({
  action,
  ...rest
}: Omit<GameButtonProps, 'onClick'> & { action: Action }): ReactNode {
  const { view } = useGame();
  const name = rest.command ?? action.type;
  return <GameButton name={name} whyNot={whyNot(view, action)} onClick={() => act(view, action)} {...rest} />;
}

export function Continue(): ReactNode {
  const { view } = useGame();
  return (
    <GameButton
      isDefault
      name="proceed"
      look="primary"
      icon={isPocketMoney(view.table.rules) ? ArrowBigRight : undefined}
      onClick={() => moveOn(view)}
    >
      {t('Continue')}
    </GameButton>
  );
}
