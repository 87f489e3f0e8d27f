import { coach, describeAction, t, type GameEvent, type Offer } from '@property-tycoon/engine/internal';
import { GraduationCap } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useSetting } from '../../state/app';
import { GameButton } from '../common/Answer';
import { drawUp } from '../common/commands';
import { useGame } from '../common/game-context';
import { usePanels } from '../common/panels';

/** After so many, more offers would only try a partner's patience. */
const REFUSALS_IN_A_TURN = 2;

/** A seat's offers that were rejected or countered. */
export function refusedOffers(log: GameEvent[], seat: number): Offer[] {
  const dealings = log.filter((event) => 'offer' in event);
  return dealings.flatMap(({ type, offer }, index) =>
    type === 'offered' && offer.from === seat && dealings[index + 1]?.type !== 'traded' ? offer : [],
  );
}

/** The move that does most for the awaited person's chance of winning, and why. */
export function CoachNote(): ReactNode {
  const { view, log } = useGame();
  const isOn = useSetting('coach');
  // The trade form has the coach's appraisal instead, and needs the room.
  const standsAside = usePanels(({ panel }) => panel?.kind === 'retire' || panel?.kind === 'trade');
  const { asking, table, setup } = view;
  const advice = useMemo(() => {
    if (!isOn || asking === null) return null;
    const thisTurn = log.slice(log.findLastIndex(({ type }) => type === 'turnStarted') + 1);
    const mayOffer = refusedOffers(thisTurn, asking).length < REFUSALS_IN_A_TURN;
    return coach(table, { sitters: setup.seats, refused: refusedOffers(log, asking), mayOffer });
  }, [isOn, asking, table, setup, log]);
  if (!advice || asking === null || view.paused || standsAside) return null;
  const { action, reason } = advice;
  return (
    <div className="note" role="note" aria-label={t('Coach')} tabIndex={0}>
      <GraduationCap aria-hidden />
      <p role="status">
        <b>{describeAction(table, action)}.</b> {reason}
      </p>
      {action.type === 'offer' && (
        <GameButton size="small" onPress={() => drawUp({ ...action, from: asking })}>
          {t('Draw it up')}
        </GameButton>
      )}
    </div>
  );
}
