import type { PlayerAccount } from '@property-tycoon/engine/analysis';
import { TOTALS } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import type { Statistics } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import type { Seat } from '../../../app/shared/setup';
import { inFigures } from '../../../app/shared/words/phrases';
import { SeatName } from '../../ui/art/tokens';
import { Plot } from '../../ui/charts/Plot';
import { rich } from '../../ui/rich';
import { fairnessOf, usualDoubles, type Fairness } from './fairness';
import { inkOf } from './ink';

const BAR = 0.36;

function placeIn([low, high]: [number, number], figure: number): string {
  return figure < low ? 'below' : figure > high ? 'above' : 'within';
}

function verdictOf({ rolls, average, usual }: Fairness): string {
  if (rolls === 0) return t('No rolls');
  const mean = inFigures(average, 2);
  if (!usual) return t('Average {mean} (too few to judge)', { mean });
  const [low, high] = usual.map((end) => inFigures(end, 2));
  return t(
    'Average {mean} ({place, select, below {below the usual} above {above the usual} other {usually}} {low} to {high})',
    { mean, place: placeIn(usual, average), low, high },
  );
}

function doublesVerdict(doubles: number, rolls: number): string {
  const [low, high] = usualDoubles(rolls);
  return t(
    '{doubles, plural, one {# double} other {# doubles}} ({place, select, below {below the usual} above {above the usual} other {usually}} {low, number} to {high, number})',
    { doubles, place: placeIn([low, high], doubles), low, high },
  );
}

function Spread({ seat, account: { rolls, doubles } }: { seat: Seat; account: PlayerAccount }): ReactNode {
  const fairness = fairnessOf(rolls);
  const { expected } = fairness;
  const counts = TOTALS.map((total, index) =>
    t('{total}: {rolled, number} against {expected}', {
      total,
      rolled: rolls[index],
      expected: inFigures(expected[index], 1),
    }),
  );
  return (
    <li style={inkOf(seat)}>
      <h3>
        <SeatName seat={seat} />{' '}
        <span className="soft">
          {t('{rolls, plural, one {# roll} other {# rolls}}', { rolls: fairness.rolls })}
        </span>
      </h3>
      <div className="spread">
        <Plot
          label={`${t('Totals rolled, against those expected.')} ${counts.join(', ')}`}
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

export function Rolls({ setup, accounts, seed }: Statistics): ReactNode {
  return (
    <section className="sheet stack">
      <h2>{t('Were the dice fair?')}</h2>
      <p>
        {t(
          'The bars are what each player rolled, and the dots are what fair dice give in the long run. By luck alone, about one figure in twenty falls outside its usual range.',
        )}
      </p>
      <ul className="spreads" data-count={setup.seats.length}>
        {setup.seats.map((seat, index) => (
          <Spread key={seat.token} seat={seat} account={accounts[index]} />
        ))}
      </ul>
      {seed !== null && (
        <p className="seed">
          {rich(
            'This game’s seed was <b>{seed}</b>. It fixed every roll and shuffle before the first move, and no computer player can see it. Enter it at set-up, with the same board, rules and number of players, to get the same rolls again.',
            { seed },
          )}
        </p>
      )}
    </section>
  );
}
