import { BANK, POT } from '@property-tycoon/engine';
import { countBuildings, HOTEL_STOCK, HOUSE_STOCK, isLastRound } from '@property-tycoon/engine/rules';
import { Clock, Coins, Hourglass, Landmark } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { isPocketMoney } from '../../../app/shared/pocket-money';
import { challengeOf } from '../../../app/shared/season/season';
import { money } from '../../../app/shared/words/phrases';
import { useReply } from '../../state/use-reply';
import { endsByWorth, useGame } from '../common/game-context';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const URGENT_MS = 10 * SECOND;
/** Above this it counts whole minutes, so that a table at rest is not drawn again every second. */
const SECONDS_SHOWN_MS = 5 * MINUTE;

/** Counts down from the time that came with the view. The statechart alone decides when it has run out. */
function useMsLeft(msLeft: number): number {
  const { view, receivedAt } = useGame();
  const [now, setNow] = useState(0);
  const left = Math.max(0, msLeft - Math.max(0, now - receivedAt));
  useEffect(() => {
    if (view.paused || left === 0) return undefined;
    const untilChange = left % (left > SECONDS_SHOWN_MS ? MINUTE : SECOND);
    const timer = setTimeout(() => setNow(performance.now()), untilChange + 5);
    return () => clearTimeout(timer);
  }, [left, view.paused]);
  return left;
}

function faceOf(msLeft: number): string {
  if (msLeft > SECONDS_SHOWN_MS) return t('{minutes} min', { minutes: Math.ceil(msLeft / MINUTE) });
  const seconds = Math.ceil(msLeft / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function Countdown({
  name,
  warning,
  msLeft,
  children,
}: {
  name: string;
  /** Read aloud when it is nearly up. */
  warning: string;
  msLeft: number;
  children: ReactNode;
}): ReactNode {
  const left = useMsLeft(msLeft);
  const urgent = left <= URGENT_MS;
  return (
    <p className={urgent ? 'plate urgent' : 'plate'}>
      {children}
      <span role="timer" aria-label={name}>
        {faceOf(left)}
      </span>
      <span className="unseen" role="alert">
        {urgent && warning}
      </span>
    </p>
  );
}

/** The bank, the clocks and the pot, along the top of the poster. */
export function Plates(): ReactNode {
  const { table, setup, gameMsLeft, decisionMsLeft } = useGame().view;
  const {
    round,
    rules: { targetWorth },
  } = table;
  const roundLimit = challengeOf(setup)?.goal.rounds ?? table.rules.roundLimit;
  const isLast = isLastRound(table) || round === roundLimit;
  const { houses, hotels } = countBuildings(table);
  return (
    <div className="plates">
      <p className="plate" data-party={BANK}>
        <Landmark aria-hidden />{' '}
        {table.rules.limitedBuildings
          ? t(
              'Bank: {houses, plural, one {# house} other {# houses}}, {hotels, plural, one {# hotel} other {# hotels}}',
              { houses: HOUSE_STOCK - houses, hotels: HOTEL_STOCK - hotels },
            )
          : t('Bank')}
      </p>
      {decisionMsLeft !== null && (
        <Countdown
          name={t('Time to decide')}
          warning={t('Time to decide is nearly up.')}
          msLeft={decisionMsLeft}
        >
          <Hourglass aria-hidden /> <span className="plate-caption">{t('Decide in')}</span>
        </Countdown>
      )}
      {isLast && table.decision.kind !== 'over' && <p className="plate urgent">{t('Last round')}</p>}
      {!isLast && gameMsLeft !== null && (
        <Countdown
          name={t('The game’s time')}
          warning={t('The game’s time is nearly up.')}
          msLeft={gameMsLeft}
        >
          <Clock aria-hidden /> <span className="plate-caption">{t('Time left')}</span>
        </Countdown>
      )}
      {!isLast && gameMsLeft === null && decisionMsLeft === null && (
        <p className="plate">
          {roundLimit
            ? t('Round {round} of {roundLimit}', { round, roundLimit })
            : t('Round {round}', { round })}
          {targetWorth && !isPocketMoney(table.rules)
            ? ` · ${t('first to {sum}', { sum: money(table.board, targetWorth) })}`
            : ''}
          {!targetWorth && !setup.occasion && (
            <span className="plate-aim">{`· ${endsByWorth({ table, setup }) ? t('the richest wins') : t('the last one left wins')}`}</span>
          )}
        </p>
      )}
      {table.rules.freeParking !== 'none' && (
        <p className="plate" data-party={POT}>
          <Coins aria-hidden /> {t('Pot {sum}', { sum: money(table.board, table.pot) })}
        </p>
      )}
    </div>
  );
}

function ParOf({ date }: { date: string }): ReactNode {
  const { board } = useGame().view.table;
  const { reply: par } = useReply('daily:par', date);
  return (
    <p className="goal-panel framed">
      <b>
        {typeof par === 'number'
          ? t('Expert’s par is {par}.', { par: money(board, par) })
          : t('Today’s game')}
      </b>
    </p>
  );
}

/** At the table of a day's game. */
export function Par(): ReactNode {
  const { occasion } = useGame().view.setup;
  return occasion?.kind === 'daily' && <ParOf date={occasion.date} />;
}
