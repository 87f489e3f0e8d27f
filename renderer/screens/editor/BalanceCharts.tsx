import { isDeed, layoutOf, listed, percent, money, type Board } from '@property-tycoon/engine/internal';
import { useState, type ReactNode } from 'react';
import { BALANCE_CHECK } from '../../../app/shared/board-limits';
import type { Balance } from '../../../app/shared/contract/boards';
import { setName } from '../../board/square-facts';
import { oddsBySquare } from '../../board/square-odds';
import { deedColour } from '../../ui/art/colours';
import { Figures } from '../../ui/charts/Figures';
import { Plot, type Scales } from '../../ui/charts/Plot';
import './balance.css';

interface ChartProps {
  board: Board;
  balance: Balance;
}

const MAX_BARS = 25;
const axisPercent = (value: number): string => `${value}%`;

function Bar({
  x,
  y,
  from,
  to,
  value,
  fill,
}: Scales & { from: number; to: number; value: number; fill?: string }): ReactNode {
  return (
    <rect
      className="bar"
      style={{ fill }}
      x={x(from)}
      width={x(to) - x(from)}
      y={y(value)}
      height={y(0) - y(value)}
    />
  );
}

function Odds({ board, balance: { odds } }: ChartProps): ReactNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const chances = oddsBySquare(board, odds);
  const told = (at: number): string => `${board.squares[at].name} (${percent(chances[at])})`;
  const deeds = layoutOf(board).deeds.toSorted((a, b) => chances[b] - chances[a]);
  const at = Math.round(pointed ?? 0) - 1;
  return (
    <section className="sheet stack">
      <h2>Where rolls end</h2>
      <p>
        The busiest deed is {told(deeds[0])}, and the quietest is {told(deeds[deeds.length - 1])}.
      </p>
      <div className="balance-chart">
        <Plot
          label={`The chance that a roll ends on each square. ${chances.map((_, square) => told(square)).join(', ')}`}
          across={[0.4, chances.length + 0.6]}
          most={Math.max(...chances) * 100}
          format={axisPercent}
          onPoint={setPointed}
        >
          {(scales) =>
            chances.map((chance, square) => (
              <Bar
                key={square}
                {...scales}
                from={square + 0.6}
                to={square + 1.4}
                value={chance * 100}
                fill={isDeed(board.squares[square]) ? deedColour(board, square) : 'var(--rule)'}
              />
            ))
          }
        </Plot>
      </div>
      <p className="soft">
        {board.squares[at]
          ? `${at + 1}. ${told(at)}`
          : 'Exact odds by square, cards and jail included. Point at a bar to name it.'}
      </p>
    </section>
  );
}

function Returns({ board, balance: { sets } }: ChartProps): ReactNode {
  const returns = sets.map(({ rent, spent }) => (spent > 0 ? rent / spent : 0));
  const best = Math.max(...returns) || 1;
  const rows = sets.map(({ squares: [first], rent, spent }, at) => ({
    key: first,
    heading: <bdi>{setName(board, first)}</bdi>,
    cells: [
      money(board, spent),
      money(board, rent),
      <span key="return" className="return">
        <span>
          <i style={{ width: `${(returns[at] / best) * 100}%`, background: deedColour(board, first) }} />
        </span>
        {spent > 0 ? money(board, returns[at], 2) : '–'}
      </span>,
    ],
  }));
  return (
    <section className="sheet stack">
      <h2>What each group returns</h2>
      <Figures
        caption="Spending and rent in an average game"
        headings={['Group', 'Spent', 'Rent', `Rent for each ${money(board, 1)} spent`]}
        rows={rows}
      />
      <p className="soft">In an average game. Spending is on deeds and buildings.</p>
    </section>
  );
}

function Lengths({ balance: { rounds, minutes, games, unfinished } }: ChartProps): ReactNode {
  const quantile = (values: number[], share: number): number =>
    Math.round(values[Math.floor(values.length * share)]);
  const longest = rounds[rounds.length - 1];
  const width = Math.ceil((longest + 1) / MAX_BARS);
  const bars = Array.from(
    { length: Math.floor(longest / width) + 1 },
    (_, bar) => rounds.filter((length) => Math.floor(length / width) === bar).length,
  );
  const usual = `Eight games in ten take ${quantile(rounds, 0.1)} to ${quantile(rounds, 0.9)} rounds.`;
  return (
    <section className="sheet stack">
      <h2>How long games last</h2>
      <p>
        A typical game takes {quantile(rounds, 0.5)} rounds, or about {quantile(minutes, 0.5)} minutes.{' '}
        {usual}
        {unfinished > 0 &&
          ` ${percent(unfinished / games)} had no winner after ${BALANCE_CHECK.maxRounds} rounds, and were ranked by worth.`}
      </p>
      <div className="balance-chart">
        <Plot
          label={`Games by their number of rounds. ${usual}`}
          across={[0, bars.length * width]}
          most={Math.max(...bars)}
          format={String}
        >
          {(scales) =>
            bars.map((count, bar) => (
              <Bar
                key={bar}
                {...scales}
                from={(bar + 0.08) * width}
                to={(bar + 0.92) * width}
                value={count}
              />
            ))
          }
        </Plot>
      </div>
      <p className="soft">
        Games by rounds. Minutes are at normal speed, with {BALANCE_CHECK.secondsToDecide} seconds for each
        decision.
      </p>
    </section>
  );
}

function Seats({ balance: { seats } }: ChartProps): ReactNode {
  const fair = 1 / seats.length;
  const verdict = (differs: (seat: Balance['seats'][number]) => boolean, how: string): string[] => {
    const found = seats.flatMap((seat, at) => (differs(seat) ? [String(at + 1)] : []));
    return found.length === 0
      ? []
      : [`${found.length > 1 ? `seats ${listed(found)} win` : `seat ${found[0]} wins`} ${how}`];
  };
  const verdicts = [
    ...verdict(({ low }) => low > fair, 'more'),
    ...verdict(({ high }) => high < fair, 'less'),
  ];
  const shares = seats.map(({ share }, seat) => `seat ${seat + 1} wins ${percent(share)}`);
  return (
    <section className="sheet stack">
      <h2>Does the seat matter?</h2>
      <p>
        A fair share is {percent(fair)}, and {verdicts.join(' while ') || 'no seat is clearly off it'}.
      </p>
      <div className="balance-chart">
        <Plot
          label={`Games won by each seat: ${shares.join(', ')}`}
          across={[0.4, seats.length + 0.6]}
          most={Math.max(...seats.map(({ high }) => high)) * 110}
          ticks={seats.map((_, seat) => seat + 1)}
          format={axisPercent}
        >
          {(scales) => {
            const { x, y, rem } = scales;
            return (
              <>
                {seats.map(({ share, low, high }, seat) => (
                  <g key={seat}>
                    <Bar {...scales} from={seat + 0.7} to={seat + 1.3} value={share * 100} />
                    <line
                      className="whisker"
                      x1={x(seat + 1)}
                      x2={x(seat + 1)}
                      y1={y(low * 100)}
                      y2={y(high * 100)}
                    />
                    <text className="share" x={x(seat + 1)} y={y(0) - 0.5 * rem} textAnchor="middle">
                      {percent(share)}
                    </text>
                  </g>
                ))}
                <line
                  className="fair"
                  x1={x.range()[0]}
                  x2={x.range()[1]}
                  y1={y(fair * 100)}
                  y2={y(fair * 100)}
                />
              </>
            );
          }}
        </Plot>
      </div>
      <p className="soft">Wins by seat, with 95% intervals. The dashed line is a fair share.</p>
    </section>
  );
}

export function BalanceCharts(props: ChartProps): ReactNode {
  return (
    <div className="columns balance" tabIndex={0} role="group" aria-label="Results">
      <Odds {...props} />
      <Returns {...props} />
      <Lengths {...props} />
      <Seats {...props} />
    </div>
  );
}
