import type { Action } from '@property-tycoon/engine';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { phrase, t, type Phrase } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { describeAction } from '../../../app/shared/words/actions';
import { GameButton } from '../common/Answer';
import { drawUp } from '../common/moves';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { useAdvice } from './use-advice';

/** A child is told only of a choice that its pictures offer, and with no figures. */
const FOR_A_CHILD: Partial<Record<Action['type'], Phrase>> = {
  buy: phrase('Buy it, and whoever lands here pays you.'),
  pass: phrase('Keep your coins this time.'),
  build: phrase('Press a picture to build. Houses bring you more coins.'),
};

/** The move that does most for the awaited person's chance of winning, and why. */
export function CoachNote(): ReactNode {
  const { asking, table, paused } = useGame().view;
  const advice = useAdvice();
  // The trade form has the coach's appraisal instead, and needs the room.
  const standsAside = usePanels(({ panel }) => panel?.kind === 'retire' || panel?.kind === 'trade');
  if (!advice || asking === null || paused || standsAside) return null;
  const isChild = isPocketMoney(table.rules);
  const simply = isChild && advice !== 'thinking' && FOR_A_CHILD[advice.action.type]?.();
  if (isChild && !simply) return null;
  const offer = advice !== 'thinking' && advice.action.type === 'offer' && advice.action;
  return (
    <div className="note abreast framed" role="note" aria-label={t('Coach')} tabIndex={0}>
      <GraduationCap aria-hidden />
      <p role="status">
        {advice === 'thinking'
          ? t('The coach is thinking…')
          : simply || (
              <>
                <b>{describeAction(table, advice.action)}.</b> {advice.reason}
              </>
            )}
      </p>
      {offer && (
        <GameButton size="small" onClick={() => drawUp({ ...offer, from: asking })}>
          {t('Draw it up')}
        </GameButton>
      )}
    </div>
  );
}
