import { advise } from '@property-tycoon/engine/computer';
import { describeAction } from '@property-tycoon/engine/internal';
import { GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSetting } from '../../state/app';
import { GameButton } from '../common/Answer';
import { drawUp } from '../common/commands';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';

/** What Hard would do in the awaited person's place, and why. */
export function CoachNote(): ReactNode {
  const { view, log } = useGame();
  const coach = useSetting('coach');
  const retiring = usePanels(({ panel }) => panel?.kind === 'retire');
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
        <GameButton size="small" onPress={() => drawUp({ ...action, from: asking })}>
          Draw it up
        </GameButton>
      )}
    </div>
  );
}
