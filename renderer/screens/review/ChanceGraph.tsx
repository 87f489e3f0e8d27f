import { memo, type PointerEvent, type ReactNode } from 'react';
import type { ReviewGraph } from '../../../app/shared/contract/review';
import { t } from '../../../app/shared/language';
import { percent } from '../../../app/shared/words/phrases';
import { Plot, type Scales } from '../../ui/charts/Plot';
import { inkOf } from '../statistics/ink';
import type { Card } from './cards';
import { Mark } from './Mark';

/** No graph is wide enough to show more. */
const MAX_POINTS = 1500;

interface LineProps {
  review: ReviewGraph;
  seat: number;
  isPicked: boolean;
}

/** Drawn in the graph's own units, so that scrubbing and resizing need not draw it again. */
const Line = memo(function Line({ review: { chances, seats }, seat, isPicked }: LineProps): ReactNode {
  // A player's line ends where they go out.
  const last = Math.min(chances.length - 1, chances.findLastIndex((row) => row[seat] > 0) + 1);
  const stride = Math.ceil(chances.length / MAX_POINTS);
  const points = chances
    .flatMap((row, frame) =>
      frame === last || (frame < last && frame % stride === 0)
        ? `${frame},${(100 * row[seat]).toFixed(2)}`
        : [],
    )
    .join(' ');
  return (
    <g className={isPicked ? 'chance picked' : 'chance'} style={inkOf(seats[seat])}>
      {isPicked && <polygon points={`0,0 ${points} ${last},0`} />}
      <polyline points={points} />
    </g>
  );
});

function Rounds({ rounds, scales: { x, y, rem } }: { rounds: number[]; scales: Scales }): ReactNode {
  const [left, right] = x.range();
  const marked = x
    .copy()
    .domain([0, rounds[rounds.length - 1]])
    .ticks((right - left) / (4.5 * rem))
    .filter((round) => Number.isInteger(round) && x(rounds.indexOf(round)) > left + 3.6 * rem);
  return (
    <g transform={`translate(0 ${y(0) + 1.1 * rem})`}>
      <text x={left}>{t('Round', {}, 'axis of a graph')}</text>
      {marked.map((round) => (
        <text key={round} x={x(rounds.indexOf(round))} textAnchor="middle">
          {round}
        </text>
      ))}
    </g>
  );
}

interface ChanceGraphProps {
  review: ReviewGraph;
  /** The replay's frame. */
  index: number;
  /** Whose line stands out, and bears the cards. */
  seat?: number;
  cards: Card[];
  onSeek: (index: number) => void;
}

/** Each player's chance through the game. Pressing or dragging on it moves the replay. */
export function ChanceGraph({ review, index, seat, cards, onSeek }: ChanceGraphProps): ReactNode {
  const { chances, rounds, seats } = review;
  const last = chances.length - 1;
  const inOrder = [...seats.keys()].sort((one, other) => Number(one === seat) - Number(other === seat));
  const marks = (scales: Scales): ReactNode => {
    const { x, y, rem } = scales;
    const [left, right] = x.range();
    const seek = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
      const box = currentTarget.getBoundingClientRect();
      if (buttons === 1) onSeek(Math.round(last * Math.max(0, Math.min(1, (clientX - box.x) / box.width))));
    };
    const radius = 0.68 * rem;
    // The first pin stands clear of the figures up the side.
    let taken = left - 1.1 * radius;
    const pins = cards
      .toSorted((one, other) => one.frame - other.frame)
      .map((card) => ({ card, at: (taken = Math.max(x(card.frame), taken + 2.1 * radius)) }));
    const overhang = Math.max(0, taken - right - radius);
    return (
      <>
        <Rounds rounds={rounds} scales={scales} />
        <g transform={`translate(${left} ${y(0)}) scale(${x(1) - left} ${y(1) - y(0)})`}>
          {inOrder.map((each) => (
            <Line key={each} review={review} seat={each} isPicked={each === seat} />
          ))}
        </g>
        <line className="now" x1={x(index)} x2={x(index)} y1={y(0)} y2={y(100)} />
        {inOrder.map((each) => (
          <circle
            key={each}
            className="dot"
            style={inkOf(seats[each])}
            cx={x(index)}
            cy={y(100 * chances[index][each])}
            r={0.26 * rem}
          />
        ))}
        <rect
          className="scrub"
          x={left}
          y={y(100)}
          width={right - left}
          height={y(0) - y(100)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            seek(event);
          }}
          onPointerMove={seek}
        />
        {pins.map(({ card, at }) => {
          const [pin, top] = [Math.max(left, at - overhang), y(100) - 0.3 * rem];
          const chance = chances[card.frame][card.verdict.seat];
          return (
            <g key={card.frame} className="verdict-pin" onClick={() => onSeek(card.frame)}>
              <path d={`M${pin} ${top} L${x(card.frame)} ${top + 1.5 * radius} V${y(100 * chance)}`} />
              <g transform={`translate(${pin} ${top})`}>
                <Mark card={card} radius={radius} />
              </g>
            </g>
          );
        })}
      </>
    );
  };
  return (
    <div className="chance-graph">
      <Plot
        label={t('Each player’s chance of winning, move by move')}
        across={[0, Math.max(1, last)]}
        most={100}
        ticks={[]}
        format={(value) => percent(value / 100, 0)}
      >
        {marks}
      </Plot>
    </div>
  );
}
