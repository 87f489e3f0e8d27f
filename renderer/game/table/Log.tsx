import { describeEvent, type GameEvent, type Table } from '@property-tycoon/engine';
import { memo, useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { TOKEN_COLOURS } from '../../ui/art/colours';
import { Button } from '../../ui/controls/Button';
import { useGame } from '../common/game-context';

/** Only the latest events are in the page, so a long game costs no more than a short one. */
const PAGE = 120;

interface LineProps {
  table: Table;
  event: GameEvent;
  colour: string;
}

const Line = memo(
  function Line({ table, event, colour }: LineProps): ReactNode {
    const opensTurn = event.type === 'turnStarted';
    const text = opensTurn
      ? `${table.players[event.seat].name}’s turn, round ${event.round}`
      : describeEvent(table, event);
    if (!text) return null;
    return (
      <p
        className={opensTurn ? 'turn' : event.type === 'paid' ? 'money' : undefined}
        style={{ '--player': colour } as CSSProperties}
      >
        {text}
      </p>
    );
  },
  // An event reads the same at any moment of the game.
  (one, other) => one.event === other.event,
);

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
  for (let index = first; index < log.length; index++) {
    if (log[index].type === 'turnStarted') turn = log[index];
    const colour = TOKEN_COLOURS[view.setup.seats[turn && 'seat' in turn ? turn.seat : 0].token];
    lines.push(<Line key={index} table={view.table} event={log[index]} colour={colour} />);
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
          <p>Everyone starts with the same cash. {view.table.players[0].name} goes first.</p>
        )}
        {lines}
      </div>
    </div>
  );
}
