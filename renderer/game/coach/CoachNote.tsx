import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { describeAction } from '../../../app/shared/words/actions';
import { GameButton } from '../common/Answer';
import { drawUp } from '../common/moves';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';
import { useAdvice } from './use-advice';

/** The move that does most for the awaited person's chance of winning, and why. */
export function CoachNote(): ReactNode {
  const { asking, table, paused } = useGame().view;
  const advice = useAdvice();
  // The trade form has the coach's appraisal instead, and needs the room.
  const standsAside = usePanels(({ panel }) => panel?.kind === 'retire' || panel?.kind === 'trade');
  if (!advice || asking === null || paused || standsAside) return null;
  const offer = advice !== 'thinking' && advice.action.type === 'offer' && advice.action;
  return (
    <div className="note abreast framed" role="note" aria-label={t('Coach')} tabIndex={0}>
      <GraduationCap aria-hidden />
      <p role="status">
        {advice === 'thinking' ? (
          t('The coach is thinking…')
        ) : (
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
