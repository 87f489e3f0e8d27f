import { advise } from '@property-tycoon/engine/computer';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeAction } from '../common/action-words';
import { Step } from '../common/Answer';
import { useSetting } from '../../state/app';
import { drawUp } from '../common/commands';
import { useDesk } from '../common/panels';
import { useGame } from '../common/game-context';

/** What Hard would do in the awaited person's place, and why. */
export function CoachNote(): ReactNode {
  const { view, log } = useGame();
  const coach = useSetting('coach');
  const retiring = useDesk(({ panel }) => panel?.kind === 'retire');
  const { asking } = view;
  if (!coach || asking === null || view.paused || retiring) return null;
  const offeredThisTurn =
    log.findLast(({ type }) => type === 'offered' || type === 'turnStarted')?.type === 'offered';
  const { action, reason } = advise(view.table, !offeredThisTurn);
  const instruction = describeAction(view.table, action);
  return (
    <div className="note" role="note" aria-label="Coach" tabIndex={0}>
      <GraduationCap aria-hidden />
      <p role="status">
        {!reason.startsWith(instruction) && <b>{instruction}. </b>}
        {reason}
      </p>
      {action.type === 'offer' && (
        <Step size="small" onStep={() => drawUp({ ...action, from: asking })}>
          Draw it up
        </Step>
      )}
    </div>
  );
}
