import { useEffect, useState, type ReactNode } from 'react';
import { t } from '../../../app/shared/language';
import { useGame } from '../common/game-context';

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

export function Countdown({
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
