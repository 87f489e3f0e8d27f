import {
  BANK,
  countBuildings,
  HOTEL_STOCK,
  HOUSE_STOCK,
  POT,
  pounds,
} from '@property-tycoon/engine/internal';
import { Clock, Coins, Hourglass, Landmark } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useGame } from './game-context';

const URGENT_SECONDS = 10;

/** Counts down from the time that came with the view. The statechart alone decides when it has run out. */
function useSecondsLeft(msLeft: number): number {
  const { view, receivedAt } = useGame();
  const [now, setNow] = useState(0);
  const left = Math.max(0, msLeft - Math.max(0, now - receivedAt));
  useEffect(() => {
    if (view.paused || left === 0) return undefined;
    const timer = setTimeout(() => setNow(performance.now()), (left % 1000) + 5);
    return () => clearTimeout(timer);
  }, [left, view.paused]);
  return Math.ceil(left / 1000);
}

function Countdown({
  name,
  msLeft,
  children,
}: {
  name: string;
  msLeft: number;
  children: ReactNode;
}): ReactNode {
  const seconds = useSecondsLeft(msLeft);
  const urgent = seconds <= URGENT_SECONDS;
  return (
    <p className={urgent ? 'plate urgent' : 'plate'}>
      {children}
      <span role="timer" aria-label={name}>
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </span>
      <span className="unseen" role="alert">
        {urgent && `${name} is nearly up.`}
      </span>
    </p>
  );
}

/** The bank, the clocks and the pot, along the top of the poster. */
export function Plates(): ReactNode {
  const { table, gameMsLeft, decisionMsLeft } = useGame().view;
  const { houses, hotels } = countBuildings(table);
  return (
    <div className="plates">
      <p className="plate" data-party={BANK}>
        <Landmark aria-hidden /> Bank
        {table.rules.limitedBuildings && `: ${HOUSE_STOCK - houses} houses, ${HOTEL_STOCK - hotels} hotels`}
      </p>
      {decisionMsLeft !== null && (
        <Countdown name="Time to decide" msLeft={decisionMsLeft}>
          <Hourglass aria-hidden /> <span className="plate-caption">Decide in</span>
        </Countdown>
      )}
      {table.timeUp && <p className="plate urgent">Last round</p>}
      {!table.timeUp && gameMsLeft !== null && (
        <Countdown name="The game’s time" msLeft={gameMsLeft}>
          <Clock aria-hidden /> <span className="plate-caption">Time left</span>
        </Countdown>
      )}
      {gameMsLeft === null && decisionMsLeft === null && <p className="plate">Round {table.round}</p>}
      {table.rules.freeParking !== 'none' && (
        <p className="plate" data-party={POT}>
          <Coins aria-hidden /> Pot {pounds(table.pot)}
        </p>
      )}
    </div>
  );
}
