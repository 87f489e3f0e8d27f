import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Statistics, WorthSample } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { isolated, listed, money } from '../../../app/shared/words/phrases';
import { TOKEN_ART } from '../../ui/art/files';
import { SeatName } from '../../ui/art/tokens';
import { Plot, type Scales } from '../../ui/charts/Plot';
import { inkOf } from './ink';

function nearest(samples: WorthSample[], round: number): number {
  const gaps = samples.map((sample) => Math.abs(sample.round - round));
  return gaps.indexOf(Math.min(...gaps));
}

/** A player's line ends where they go out. */
function lineOf(samples: WorthSample[], seat: number): WorthSample[] {
  return samples.slice(0, samples.findLastIndex(({ worths }) => worths[seat] > 0) + 2);
}

/** Pushes places apart, in their order, until each has `room`. */
function spread(places: number[], room: number): number[] {
  const spaced = [...places];
  const order = [...places.keys()].sort((one, other) => places[other] - places[one]);
  for (const [rank, index] of order.entries())
    if (rank > 0) spaced[index] = Math.min(places[index], spaced[order[rank - 1]] - room);
  return spaced;
}

function Marks({ statistics, scales: { x, y, rem } }: { statistics: Statistics; scales: Scales }): ReactNode {
  const { worth, setup, turningPoints } = statistics;
  const lines = setup.seats.map((_, seat) => lineOf(worth, seat));
  const ends = lines.map((line) => line[line.length - 1]);
  const badge = 1.5 * rem;
  const heightOf = (seat: number): number => {
    const neighbours = [...ends.keys()].filter(
      (other) => Math.abs(x(ends[other].round) - x(ends[seat].round)) < badge,
    );
    const heights = neighbours.map((other) => Math.min(y(ends[other].worths[other]), y(0) - badge / 2));
    return spread(heights, badge * 0.85)[neighbours.indexOf(seat)];
  };
  // Spread from the right, so that the numbers keep their order and stay within the plot.
  const pins = spread(
    turningPoints.map(({ round }, index) => x(round) + index / 100),
    1.35 * rem,
  );
  const pinsOverhang = Math.max(0, x.range()[0] - (pins.at(0) ?? Infinity));
  const top = y.range()[1];
  return (
    <>
      {turningPoints.map(({ round, seat }, index) => {
        const pin = Math.max(pins[index], pinsOverhang > 0 ? x.range()[0] + index * 1.35 * rem : 0);
        return (
          <g key={index} className="pin" style={inkOf(setup.seats[seat])}>
            <path d={`M${pin} ${top - rem} L${x(round)} ${top} V${y(0)}`} />
            <circle cx={pin} cy={top - 1.3 * rem} r={0.62 * rem} />
            <text x={pin} y={top - 1.3 * rem} dy="0.35em" textAnchor="middle">
              {index + 1}
            </text>
          </g>
        );
      })}
      {setup.seats.map((seat, index) => (
        <polyline
          key={seat.token}
          className="worth-line"
          style={inkOf(seat)}
          points={lines[index].map(({ round, worths }) => `${x(round)},${y(worths[index])}`).join(' ')}
        />
      ))}
      {setup.seats.map(({ token }, seat) => (
        <image
          key={token}
          href={TOKEN_ART[token]}
          width={badge}
          height={badge}
          x={x(ends[seat].round) - badge / 2}
          y={heightOf(seat) - badge / 2}
        />
      ))}
    </>
  );
}

export function Worth({ statistics }: { statistics: Statistics }): ReactNode {
  const { worth, setup } = statistics;
  const { board } = statistics.table;
  const last = worth.length - 1;
  const [pointed, setPointed] = useState<number | null>(null);
  const index = pointed ?? last;
  const { round, worths } = worth[index];
  const when = round === 0 ? t('At the start') : t('After round {round}', { round });
  const onKeyDown = (event: KeyboardEvent): void => {
    const moves: Record<string, number | undefined> = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      Home: 0,
      End: last,
    };
    const wanted = moves[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    setPointed(Math.max(0, Math.min(last, wanted)));
  };
  return (
    <section className="sheet stack">
      <h2>{t('Worth, round by round')}</h2>
      <div
        className="worth-chart"
        role="slider"
        tabIndex={0}
        aria-label={t('Round on the chart of worth')}
        aria-valuemin={0}
        aria-valuemax={worth[last].round}
        aria-valuenow={round}
        aria-valuetext={`${when}: ${listed(setup.seats.map(({ name }, seat) => `${isolated(name)} ${money(board, worths[seat])}`))}`}
        onKeyDown={onKeyDown}
        onBlur={() => setPointed(null)}
      >
        <Plot
          label={t('Each player’s worth, round by round')}
          across={[0, Math.max(1, worth[last].round)]}
          most={Math.max(...worth.flatMap((sample) => sample.worths))}
          format={(sum) => money(board, sum)}
          onPoint={(value) => setPointed(value === null ? null : nearest(worth, value))}
        >
          {(scales) => (
            <>
              {pointed !== null && (
                <line
                  className="axis"
                  x1={scales.x(round)}
                  x2={scales.x(round)}
                  y1={scales.y(0)}
                  y2={scales.y.range()[1]}
                />
              )}
              <Marks statistics={statistics} scales={scales} />
            </>
          )}
        </Plot>
      </div>
      <div className="worth-legend row">
        <p className="soft">{when}</p>
        {setup.seats.map((seat, place) => (
          <p key={seat.token} style={inkOf(seat)}>
            <SeatName seat={seat} /> <b>{money(board, worths[place])}</b>
          </p>
        ))}
      </div>
    </section>
  );
}
