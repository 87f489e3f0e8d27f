import type { Board } from '@property-tycoon/engine';
import { isDeed, layoutOf } from '@property-tycoon/engine/rules';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { BALANCE_CHECK } from '../../../app/shared/board-limits';
import type { Balance } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { listed, money, percent } from '../../../app/shared/words/phrases';
import { oddsBySquare, setName } from '../../board/square-facts';
import { deedColour } from '../../ui/art/colours';
import { Figures } from '../../ui/charts/Figures';
import { Plot, type Scales } from '../../ui/charts/Plot';
import './balance.css';

interface ChartProps {
  board: Board;
  balance: Balance;
}

const MAX_BARS = 25;
const axisPercent = (value: number): string => percent(value / 100, Number.isInteger(value) ? 0 : 1);

interface BarsProps extends Omit<ComponentProps<typeof Plot>, 'children'> {
  bars: { from: number; to: number; value: number; fill?: string }[];
  /** Drawn over the bars. */
  marks?: (scales: Scales) => ReactNode;
}

function Bars({ bars, marks, ...plot }: BarsProps): ReactNode {
  const draw = (scales: Scales): ReactNode => {
    const { x, y } = scales;
    const boxes = bars.map(({ from, to, value, fill }) => {
      const box = { x: x(from), width: x(to) - x(from), y: y(value), height: y(0) - y(value) };
      return <rect key={from} className="bar" style={{ fill }} {...box} />;
    });
    return [boxes, marks?.(scales)];
  };
  return (
    <div className="balance-chart">
      <Plot {...plot}>{draw}</Plot>
    </div>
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
      <h2>{t('Where rolls end')}</h2>
      <p>
        {t('The busiest deed is {busiest}, and the quietest is {quietest}.', {
          busiest: told(deeds[0]),
          quietest: told(deeds[deeds.length - 1]),
        })}
      </p>
      <Bars
        label={t('The chance that a roll ends on each square: {squares}', {
          squares: listed(chances.map((_, square) => told(square))),
        })}
        across={[0.4, chances.length + 0.6]}
        most={Math.max(...chances) * 100}
        format={axisPercent}
        onPoint={setPointed}
        bars={chances.map((chance, square) => ({
          from: square + 0.6,
          to: square + 1.4,
          value: chance * 100,
          fill: isDeed(board.squares[square]) ? deedColour(board, square) : 'var(--rule)',
        }))}
      />
      <p className="soft">
        {board.squares[at]
          ? `${at + 1}. ${told(at)}`
          : t('Exact odds by square, cards and jail included. Point at a bar to name it.')}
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
      <h2>{t('What each group returns')}</h2>
      <Figures
        caption={t('Spending and rent in an average game')}
        headings={[
          t('Group'),
          t('Spent'),
          t('Rent'),
          t('Rent for each {sum} spent', { sum: money(board, 1) }),
        ]}
        rows={rows}
      />
      <p className="soft">{t('In an average game. Spending is on deeds and buildings.')}</p>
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
  const usual = t('Eight games in ten take {least} to {most, plural, one {# round} other {# rounds}}.', {
    least: quantile(rounds, 0.1),
    most: quantile(rounds, 0.9),
  });
  return (
    <section className="sheet stack">
      <h2>{t('How long games last')}</h2>
      <p>
        {t(
          'A typical game takes {rounds, plural, one {# round} other {# rounds}}, or about {minutes, plural, one {# minute} other {# minutes}}.',
          { rounds: quantile(rounds, 0.5), minutes: quantile(minutes, 0.5) },
        )}{' '}
        {usual}{' '}
        {unfinished > 0 &&
          t('{share} had no winner after {rounds} rounds, and were ranked by worth.', {
            share: percent(unfinished / games),
            rounds: BALANCE_CHECK.maxRounds,
          })}
      </p>
      <Bars
        label={`${t('Games by their number of rounds.')} ${usual}`}
        across={[0, bars.length * width]}
        most={Math.max(...bars)}
        format={String}
        bars={bars.map((value, bar) => ({ from: (bar + 0.08) * width, to: (bar + 0.92) * width, value }))}
      />
      <p className="soft">
        {t('Games by rounds. Minutes are at normal speed, with {seconds} seconds for each decision.', {
          seconds: BALANCE_CHECK.secondsToDecide,
        })}
      </p>
    </section>
  );
}

function Seats({ balance: { seats } }: ChartProps): ReactNode {
  const fair = 1 / seats.length;
  const off = (differs: (seat: Balance['seats'][number]) => boolean): { count: number; seats: string } => {
    const found = seats.flatMap((seat, at) => (differs(seat) ? [String(at + 1)] : []));
    return { count: found.length, seats: listed(found) };
  };
  const [more, less] = [off(({ low }) => low > fair), off(({ high }) => high < fair)];
  const verdicts = [
    more.count > 0 &&
      t('{count, plural, one {Seat {seats} wins more.} other {Seats {seats} win more.}}', more),
    less.count > 0 &&
      t('{count, plural, one {Seat {seats} wins less.} other {Seats {seats} win less.}}', less),
  ].filter(Boolean);
  const shares = seats.map(({ share }, at) =>
    t('seat {seat} wins {share}', { seat: at + 1, share: percent(share) }),
  );
  const marks = ({ x, y, rem }: Scales): ReactNode => (
    <g key="marks">
      {seats.map(({ share, low, high }, seat) => (
        <g key={seat} transform={`translate(${x(seat + 1)})`}>
          <line className="whisker" y1={y(low * 100)} y2={y(high * 100)} />
          <text className="share" y={y(0) - 0.5 * rem} textAnchor="middle">
            {percent(share)}
          </text>
        </g>
      ))}
      <line className="fair" x1={x.range()[0]} x2={x.range()[1]} y1={y(fair * 100)} y2={y(fair * 100)} />
    </g>
  );
  return (
    <section className="sheet stack">
      <h2>{t('Does the seat matter?')}</h2>
      <p>
        {t('A fair share is {share}.', { share: percent(fair) })}{' '}
        {verdicts.join(' ') || t('No seat is clearly off it.', {}, 'a fair share')}
      </p>
      <Bars
        label={t('Games won by each seat: {shares}', { shares: listed(shares) })}
        across={[0.4, seats.length + 0.6]}
        most={Math.max(...seats.map(({ high }) => high)) * 110}
        ticks={seats.map((_, seat) => seat + 1)}
        format={axisPercent}
        bars={seats.map(({ share }, seat) => ({ from: seat + 0.7, to: seat + 1.3, value: share * 100 }))}
        marks={marks}
      />
      <p className="soft">{t('Wins by seat, with 95% intervals. The dashed line is a fair share.')}</p>
    </section>
  );
}

export function BalanceCharts(props: ChartProps): ReactNode {
  return (
    <div className="columns balance" tabIndex={0} role="group" aria-label={t('Results')}>
      <Odds {...props} />
      <Returns {...props} />
      <Lengths {...props} />
      <Seats {...props} />
    </div>
  );
}
