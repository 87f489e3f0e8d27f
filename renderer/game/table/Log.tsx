import type { GameEvent } from '@property-tycoon/engine';
import { memo, useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { logLines } from '../../../app/shared/log';
import { seatsAt } from '../../../app/shared/seat-changes';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';

/** Only the latest events are in the page, so a long game costs no more than a short one. */
const PAGE = 120;

const Line = memo(function Line({
  text,
  look,
  colour,
}: {
  text: string;
  look?: string;
  colour: string;
}): ReactNode {
  return (
    <p className={look} style={{ '--player': colour } as CSSProperties}>
      {text}
    </p>
  );
});

function lookOf(event: GameEvent | null): string | undefined {
  if (event?.type === 'turnStarted') return 'turn';
  return !event || event.type === 'paid' ? 'money' : undefined;
}

export function Log(): ReactNode {
  const { view, log } = useGame();
  const [length, setLength] = useState(PAGE);
  const scrolled = useRef<HTMLElement>(null);
  // Once its reader has gone, the log goes back to following the game. It scrolls from the foot, which is 0.
  useEffect(() => {
    if (!scrolled.current || scrolled.current.matches(':hover, :focus-within')) return;
    scrolled.current.scrollTop = 0;
    scrolled.current = null;
  }, [log]);
  const first = Math.max(0, log.length - length);
  let turn = log.findLast((event, index) => index <= first && event.type === 'turnStarted');
  const lines: ReactNode[] = [];
  const { table, setup, seatChanges } = view;
  for (const { place, event, text } of logLines(table, setup.seats, seatChanges, log.slice(first), first)) {
    if (event?.type === 'turnStarted') turn = event;
    const colour = TOKEN_COLOURS[setup.seats[turn && 'seat' in turn ? turn.seat : 0].token];
    lines.push(
      <Line
        key={event ? place : `${place} ${lines.length}`}
        text={text}
        look={lookOf(event)}
        colour={colour}
      />,
    );
  }
  return (
    <div
      className="log"
      role="log"
      aria-label="Log"
      aria-live={view.skipping ? 'off' : 'polite'}
      tabIndex={0}
      onScroll={({ currentTarget }) =>
        (scrolled.current = currentTarget.scrollTop === 0 ? null : currentTarget)
      }
    >
      <div>
        {first > 0 ? (
          <Button size="small" onClick={() => setLength(length * 3)}>
            Show earlier
          </Button>
        ) : (
          <p>
            <bdi>{seatsAt(view.setup.seats, view.seatChanges, -1)[0].name}</bdi> goes first.
          </p>
        )}
        {lines}
      </div>
    </div>
  );
}
