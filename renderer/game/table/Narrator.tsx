import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { characterAt } from '../../../app/shared/cast';
import { logLines } from '../../../app/shared/log-lines';
import { partyName } from '../../../app/shared/words/phrases';
import { describeAside } from '../../../app/shared/words/remarks';
import { useApp } from '../../state/app';
import type { ShownGame } from '../../state/game';
import { useGame } from '../common/game-context';

/** Longer than the browser takes to pass a change on to a screen reader. */
const GATHER_MS = 400;
/** A screen reader may fall behind, and cannot read what has gone. */
const KEPT = 12;

function linesOf({ view: { table, setup }, log, fresh }: ShownGame): string[] {
  // A turn's heading has no full stop to pause at.
  const events = logLines(table, setup.seats, log, log.length - fresh.length).map(({ entry, text }) =>
    entry.type === 'turnStarted' ? `${text}.` : text,
  );
  const aside = useApp.getState().settings.tableTalk && fresh.findLast((entry) => entry.type === 'aside');
  const character = aside && characterAt(setup.seats, aside.seat);
  if (!aside || !character) return events;
  return [...events, `${partyName(table, aside.seat)}: ${describeAside(table, aside.remark, character)}`];
}

/**
 * Reads the table talk and the log's new lines aloud. Lines that join a live region together are spoken in any order,
 * so the log is not one: they are gathered here, and said as one.
 */
export function Narrator(): ReactNode {
  const game = useGame();
  const [said, setSaid] = useState<{ text: string; count: number }[]>([]);
  const heard = useRef(game.fresh);
  const waiting = useRef<string[]>([]);
  useEffect(() => {
    if (heard.current === game.fresh) return;
    heard.current = game.fresh;
    if (game.view.skipping || game.fresh.length === 0) return;
    const lines = linesOf(game);
    if (lines.length > 0 && waiting.current.length === 0)
      setTimeout(() => {
        const text = waiting.current.splice(0).join(' ');
        setSaid((earlier) => [...earlier.slice(-KEPT), { text, count: (earlier.at(-1)?.count ?? 0) + 1 }]);
      }, GATHER_MS);
    waiting.current.push(...lines);
  }, [game]);
  return createPortal(
    <div className="narrator unseen" aria-live="polite">
      {said.map(({ text, count }) => (
        <p key={count}>{text}</p>
      ))}
    </div>,
    document.body,
  );
}
