import { BANK, POT } from '@property-tycoon/engine';
import { countBuildings, HOTEL_STOCK, HOUSE_STOCK, isLastRound } from '@property-tycoon/engine/rules';
import { Clock, Coins, Hourglass, Landmark } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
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

const CLOCKS = {
  decision: [
    Hourglass,
    phrase('Decide in'),
    phrase('Time to decide'),
    phrase('Time to decide is nearly up.'),
  ],
  game: [Clock, phrase('Time left'), phrase('The game’s time'), phrase('The game’s time is nearly up.')],
} as const;

function Countdown({ clock, msLeft }: { clock: keyof typeof CLOCKS; msLeft: number }): ReactNode {
  const [Icon, caption, name, warning] = CLOCKS[clock];
  const left = useMsLeft(msLeft);
  const urgent = left <= URGENT_MS;
  return (
    <p className={urgent ? 'plate urgent' : 'plate'}>
      <Icon aria-hidden /> <span className="plate-caption">{caption()}</span>
      <span role="timer" aria-label={name()}>
        {faceOf(left)}
      </span>
      <span className="unseen" role="alert">
        {urgent && warning()}
      </span>
    </p>
  );
}

/** The bank, the clocks and the pot, along the top of the poster. */
export function Plates(): ReactNode {
  const { table, setup, gameMsLeft, decisionMsLeft } = useGame().view;
  const { round } = table;
  const { targetWorth } = table.rules;
  const roundLimit = challengeOf(setup)?.goal.rounds ?? table.rules.roundLimit;
  const isLast = isLastRound(table) || round === roundLimit;
  const { houses, hotels } = countBuildings(table);
  return (
    <div className="plates row">
      <p className="plate" data-party={BANK}>
        <Landmark aria-hidden />{' '}
        {table.rules.limitedBuildings
          ? t(
              'Bank: {houses, plural, one {# house} other {# houses}}, {hotels, plural, one {# hotel} other {# hotels}}',
              { houses: HOUSE_STOCK - houses, hotels: HOTEL_STOCK - hotels },
            )
          : t('Bank')}
      </p>
      {decisionMsLeft !== null && <Countdown clock="decision" msLeft={decisionMsLeft} />}
      {isLast && table.decision.kind !== 'over' && <p className="plate urgent">{t('Last round')}</p>}
      {!isLast && gameMsLeft !== null && <Countdown clock="game" msLeft={gameMsLeft} />}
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
