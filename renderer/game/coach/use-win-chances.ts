import type { Table } from '@property-tycoon/engine';
import { useEffect, useState } from 'react';
import { useSetting } from '../../state/app';
import { useGameStore, type ShownGame } from '../../state/game';

/** Keeps a worker on the latest position at rest, one at a time, until the function that it returns is called. */
function followChances(report: (chances: number[]) => void): () => void {
  const worker = new Worker('chances.worker.js', { type: 'module' });
  let [busy, lastAsked] = [false, ''];
  let waiting: Table | null = null;
  const askNext = (): void => {
    busy = waiting !== null;
    if (waiting) worker.postMessage(waiting);
    waiting = null;
  };
  const consider = ({ game }: { game: ShownGame | null }): void => {
    if (!game || game.view.beat) return;
    const { table, asking, stage, beat } = game.view;
    const moment = asking === null ? `round ${table.round}` : `event ${game.log.length}`;
    if (moment === lastAsked || (asking === null && (stage !== 'ROLL' || beat))) return;
    [lastAsked, waiting] = [moment, table];
    if (!busy) askNext();
  };
  worker.onmessage = ({ data }: MessageEvent<number[]>) => {
    report(data);
    askNext();
  };
  consider(useGameStore.getState());
  const unsubscribe = useGameStore.subscribe(consider);
  return () => {
    unsubscribe();
    worker.terminate();
  };
}

/** With the coach on: each seat's chance of winning. The worker sees only the table, never the dice or the decks. */
export function useWinChances(): number[] | null {
  const coach = useSetting('coach');
  const [chances, setChances] = useState<number[] | null>(null);
  useEffect(() => (coach ? followChances(setChances) : undefined), [coach]);
  return coach ? chances : null;
}
