import { counted, type PlayerAccount } from '@property-tycoon/engine/internal';
import type { ReactNode } from 'react';
import type { Statistics } from '../../../app/shared/contract/saves';
import type { Seat } from '../../../app/shared/setup';
import { SeatName } from '../../ui/art/SeatName';
import { Plot } from '../../ui/charts/Plot';
import { fairnessOf, TOTALS, usualDoubles, type Fairness } from './fairness';
import { inkOf } from './ink';

const BAR = 0.36;

function verdictOf({ rolls, average, usual }: Fairness): string {
  if (rolls === 0) return 'No rolls';
  const mean = `Average ${average.toFixed(2)}`;
  if (!usual) return `${mean} (too few to judge)`;
  const [low, high] = usual;
  const place = average < low ? 'below the usual' : average > high ? 'above the usual' : 'usually';
  return `${mean} (${place} ${low.toFixed(2)} to ${high.toFixed(2)})`;
}

function doublesVerdict(doubles: number, rolls: number): string {
  const [low, high] = usualDoubles(rolls);
  const count = counted(doubles, 'double');
  if (doubles < low) return `${count} (below the usual ${low} to ${high})`;
  return doubles > high
    ? `${count} (above the usual ${low} to ${high})`
    : `${count} (usually ${low} to ${high})`;
}

function Spread({ seat, account: { rolls, doubles } }: { seat: Seat; account: PlayerAccount }): ReactNode {
  const fairness = fairnessOf(rolls);
  const { expected } = fairness;
  const counts = TOTALS.map(
    (total, index) => `${total}: ${rolls[index]} against ${expected[index].toFixed(1)}`,
  );
  return (
    <li style={inkOf(seat)}>
      <h3>
        <SeatName seat={seat} /> <span className="soft">{counted(fairness.rolls, 'roll')}</span>
      </h3>
      <div className="spread">
        <Plot
          label={`Totals rolled, against those expected. ${counts.join(', ')}`}
          across={[1.5, 12.5]}
          most={Math.max(...rolls, ...expected)}
          ticks={TOTALS}
        >
          {({ x, y, rem }) => (
            <>
              {TOTALS.map((total, index) => (
                <rect
                  key={total}
                  x={x(total - BAR)}
                  width={x(BAR) - x(-BAR)}
                  y={y(rolls[index])}
                  height={y(0) - y(rolls[index])}
                >
                  <title>{counts[index]}</title>
                </rect>
              ))}
              <polyline
                points={TOTALS.map((total, index) => `${x(total)},${y(expected[index])}`).join(' ')}
              />
              {TOTALS.map((total, index) => (
                <circle key={total} cx={x(total)} cy={y(expected[index])} r={0.18 * rem} />
              ))}
            </>
          )}
        </Plot>
      </div>
      <p className="soft">
        {verdictOf(fairness)}
        <br />
        {fairness.rolls > 0 && doublesVerdict(doubles, fairness.rolls)}
      </p>
    </li>
  );
}

export function Rolls({ statistics: { setup, accounts, seed } }: { statistics: Statistics }): ReactNode {
  return (
    <section className="sheet stack">
      <h2>Were the dice fair?</h2>
      <p>
        The bars are what each player rolled, and the dots are what fair dice give in the long run. By luck
        alone, about one figure in twenty falls outside its usual range.
      </p>
      <ul className="spreads" data-count={setup.seats.length}>
        {setup.seats.map((seat, index) => (
          <Spread key={seat.token} seat={seat} account={accounts[index]} />
        ))}
      </ul>
      {seed !== null && (
        <p className="seed">
          This game’s seed was <b>{seed}</b>. It fixed every roll and shuffle before the first move, and no
          computer player can see it. Enter it at set-up, with the same board, rules and number of players, to
          get the same rolls again.
        </p>
      )}
    </section>
  );
}
