// The end of a game that is decided by worth: cash, then deeds, then buildings, and only then the crown.

import { worthOf, type Table } from '@property-tycoon/engine';
import { deedsOf, deedValue, isInGame } from '@property-tycoon/engine/rules';
import { useEffect, useState, type ReactNode } from 'react';
import { phrase, t } from '../../../app/shared/language';
import { money } from '../../../app/shared/words/phrases';
import { useAppearance } from '../../state/appearance';
import { art } from '../../ui/art/files';
import { useGame } from '../common/game-context';
import { PlayerName } from '../common/people';
import './banners.css';

const PARTS = [
  { name: phrase('Cash', 'a part of worth'), background: '#8fdcae' },
  { name: phrase('Deeds', 'a part of worth'), background: '#f0a92e' },
  { name: phrase('Buildings', 'a part of worth'), background: '#e2573f' },
];
/** The share of the beat that the counting takes, and of each part's time that it is moving. */
const [COUNTING, MOVING] = [0.66, 0.75];

/** Cash, deeds and buildings. */
function partsOfWorth(table: Table, seat: number): number[] {
  const { cash } = table.players[seat];
  const deeds = deedsOf(table, seat).reduce((sum, square) => sum + deedValue(table, square), 0);
  return [cash, deeds, worthOf(table, seat) - cash - deeds];
}

/** From 0 to 1 over so long, once. */
function useProgress(ms: number): number {
  const isAtOnce = useAppearance(({ still }) => still) || ms === 0;
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    if (isAtOnce) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function tick() {
      const share = Math.min(1, (performance.now() - start) / ms);
      setProgress(share);
      if (share < 1) frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [isAtOnce, ms]);
  return isAtOnce ? 1 : progress;
}

export function CountUp({ winners, line }: { winners: number[]; line: string | null }): ReactNode {
  const { table, beat } = useGame().view;
  const progress = useProgress((beat?.ms ?? 0) * COUNTING);
  const counted = PARTS.map((_, part) => Math.max(0, Math.min(1, (progress * PARTS.length - part) / MOVING)));
  const seats = [...table.players.keys()].filter((seat) => isInGame(table.players[seat]));
  const most = Math.max(1, worthOf(table, winners[0]));
  const isDone = progress === 1;
  return (
    <section className="panel banner count-up" aria-label={t('The final count')}>
      <h2>{isDone ? t('Victory!') : t('The final count')}</h2>
      <p className="parts" aria-hidden>
        {PARTS.map(({ name, background }, part) => (
          <span key={part} style={{ opacity: Math.ceil(counted[part]) }}>
            <i style={{ background }} /> {name()}
          </span>
        ))}
      </p>
      <ul>
        {seats.map((seat) => {
          const sums = partsOfWorth(table, seat).map((sum, part) => Math.round(sum * counted[part]));
          const hasWon = isDone && winners.includes(seat);
          return (
            <li key={seat} className={hasWon ? 'won' : undefined}>
              <span>
                <PlayerName seat={seat} />
              </span>
              <span className="bar">
                {sums.map((sum, part) => (
                  <i
                    key={part}
                    style={{ width: `${(100 * sum) / most}%`, background: PARTS[part].background }}
                  />
                ))}
                {hasWon && <img src={art('crown')} alt="" />}
              </span>
              <b>{money(table.board, sums[0] + sums[1] + sums[2])}</b>
            </li>
          );
        })}
      </ul>
      <p style={{ visibility: isDone ? undefined : 'hidden' }}>{line}</p>
    </section>
  );
}
