import { useEffect, useRef, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { logLines } from '../../../app/shared/log-lines';
import { useGame } from '../common/game-context';

/** Longer than the browser takes to pass a change on to a screen reader. */
const GATHER_MS = 400;
/** A screen reader may fall behind, and cannot read what has gone. */
const KEPT = 12;

/**
 * Reads the log's new lines aloud. Lines that join a live region together are spoken in any order,
 * so the log is not one: they are gathered here, and said as one.
 */
export function Narrator(): ReactNode {
  const { view, log, fresh } = useGame();
  const [said, setSaid] = useState<{ text: string; count: number }[]>([]);
  const heard = useRef(fresh);
  const waiting = useRef<string[]>([]);
  useEffect(() => {
    if (heard.current === fresh) return;
    heard.current = fresh;
    if (view.skipping || fresh.length === 0) return;
    const lines = logLines(view.table, view.setup.seats, log, log.length - fresh.length);
    if (lines.length > 0 && waiting.current.length === 0)
      setTimeout(() => {
        const text = waiting.current.splice(0).join(' ');
        setSaid((earlier) => [...earlier.slice(-KEPT), { text, count: (earlier.at(-1)?.count ?? 0) + 1 }]);
      }, GATHER_MS);
    // A turn's heading has no full stop to pause at.
    waiting.current.push(...lines.map(({ entry, text }) => (entry.type === 'turnStarted' ? `${text}.` : text)));
  }, [view, log, fresh]);
  return createPortal(
    <div className="narrator unseen" aria-live="polite">
      {said.map(({ text, count }) => <p key={count}>{text}</p>)}
    </div>,
    document.body,
  );
}
