import type { Action } from '@property-tycoon/engine';
import { ArrowBigRight } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { partyName } from '../../../app/shared/words/phrases';
import { useCommands } from '../../input/commands';
import { isHandingOver } from '../../input/guard';
import { useAppearance } from '../../state/appearance';
import { act } from '../../state/game';
import { Button, type ButtonProps } from '../../ui/controls/Button';
import { focusOnMount } from '../../ui/controls/focus';
import { spotlightSeat, useGame } from './game-context';
import { moveOn, openOwnEstate, openTrade, whyNot, whyNoTrade } from './moves';

/** A `ref` for the element that takes the focus when a decision comes, and when the player goes back to it. */
export function useDecisionFocus<Target extends HTMLElement>(isWanted = true): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useLayoutEffect(() => {
    if (isWanted) focusOnMount(target.current);
  }, [isWanted]);
  useCommands(isWanted ? { goToDecision: () => target.current?.focus() } : {});
  return target;
}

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

/** For a person who is short, or whose text is so large that the dock has made way. */
export function RaiseCash({ needed }: { needed: number }): ReactNode {
  const { view } = useGame();
  const cramped = useAppearance((appearance) => appearance.cramped);
  const { asking, table } = view;
  if (asking === null || !table.owners.includes(asking)) return null;
  return (
    (cramped || table.players[asking].cash < needed) && (
      <GameButton className="raise-cash" onClick={() => openOwnEstate(view)}>
        {t('Raise cash')}
      </GameButton>
    )
  );
}

/** For a panel that has taken the dock's room. */
export function Trade(): ReactNode {
  const { view } = useGame();
  return (
    !whyNoTrade(view) && <GameButton onClick={() => openTrade(view)}>{t('Trade', {}, 'button')}</GameButton>
  );
}
