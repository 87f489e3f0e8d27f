import type { Board } from '@property-tycoon/engine';
import { isDeed, layoutOf } from '@property-tycoon/engine/rules';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { BALANCE_CHECK } from '../../../app/shared/board-limits';
import type { Balance } from '../../../app/shared/contract/boards';
import { t } from '../../../app/shared/language';
import { SECONDS_A_TURN } from '../../../app/shared/setup';
import { listed, money, percent } from '../../../app/shared/words/phrases';
import { oddsBySquare, setName } from '../../board/square-facts';
import { deedColour } from '../../ui/art/colours';
import { Figures } from '../../ui/charts/Figures';
import { Plot, type Scales } from '../../ui/charts/Plot';
import './balance.css';

type ChartProps = { board: Board; balance: Balance };

const MAX_BARS = 25;
const axisPercent = (value: number): string => percent(value / 100, Number.isInteger(value) ? 0 : 1);

interface BarsProps extends Omit<ComponentProps<typeof Plot>, 'children'> {
  bars: { at: number; value: number; fill?: string }[];
  width: number;
  /** Drawn over the bars. */
  marks?: (scales: Scales) => ReactNode;
}

function Bars({ bars, width, marks, ...plot }: BarsProps): ReactNode {
  const draw = (scales: Scales): ReactNode => {
    const { x, y } = scales;
    const boxes = bars.map(({ at, value, fill }) => {
      const box = { x: x(at - width / 2), width: x(width) - x(0), y: y(value), height: y(0) - y(value) };
      return <rect key={at} className="bar" style={{ fill }} {...box} />;
    });
    return [boxes, marks?.(scales)];
  };
  return (
    <div className="balance-chart">
      <Plot {...plot}>{draw}</Plot>
    </div>
  );
}

/** A chart between its finding and a note on how to read it. */
const sheet = (title: string, finding: string, chart: ReactNode, note: string): ReactNode => (
  <section className="sheet stack">
    <h2>{title}</h2>
    {finding && <p>{finding}</p>}
    {chart}
    <p className="soft">{note}</p>
  </section>
);

function Odds({ board, balance: { odds } }: ChartProps): ReactNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const chances = oddsBySquare(board, odds);
  const told = (at: number): string => `${board.squares[at].name} (${percent(chances[at])})`;
  const deeds = layoutOf(board).deeds.toSorted((a, b) => chances[b] - chances[a]);
  const at = Math.round(pointed ?? 0) - 1;
  const fillOf = (nth: number): string =>
    isDeed(board.squares[nth]) ? deedColour(board, nth) : 'var(--rule)';
  const ends = { busiest: told(deeds[0]), quietest: told(deeds[deeds.length - 1]) };
  const squares = listed(chances.map((_, square) => told(square)));
  return sheet(
    t('Where rolls end'),
    t('The busiest deed is {busiest}, and the quietest is {quietest}.', ends),
    <Bars
      label={t('The chance that a roll ends on each square: {squares}', { squares })}
      across={[0.4, chances.length + 0.6]}
      most={Math.max(...chances) * 100}
      format={axisPercent}
      onPoint={setPointed}
      bars={chances.map((chance, nth) => ({ at: nth + 1, value: chance * 100, fill: fillOf(nth) }))}
      width={0.8}
    />,
    board.squares[at]
      ? `${at + 1}. ${told(at)}`
      : t('Exact odds by square, cards and jail included. Point at a bar to name it.'),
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
  const each = t('Rent for each {sum} spent', { sum: money(board, 1) });
  const caption = t('Spending and rent in an average game');
  const headings = [t('Group'), t('Spent'), t('Rent'), each];
  const note = t('In an average game. Spending is on deeds and buildings.');
  return sheet(t('What each group returns'), '', <Figures {...{ caption, headings, rows }} />, note);
}

function Lengths({ balance: { rounds, minutes, games, unfinished } }: ChartProps): ReactNode {
  const quantile = (values: number[], share: number): number =>
    Math.round(values[Math.floor(values.length * share)]);
  const longest = rounds[rounds.length - 1];
  const width = Math.ceil((longest + 1) / MAX_BARS);
  const bars = Array.from({ length: Math.floor(longest / width) + 1 }, () => 0);
  for (const length of rounds) bars[Math.floor(length / width)]++;
  const usual = t('Eight games in ten take {least} to {most, plural, one {# round} other {# rounds}}.', {
    least: quantile(rounds, 0.1),
    most: quantile(rounds, 0.9),
  });
  const typical = t(
    'A typical game takes {rounds, plural, one {# round} other {# rounds}}, or about {minutes, plural, one {# minute} other {# minutes}}.',
    { rounds: quantile(rounds, 0.5), minutes: quantile(minutes, 0.5) },
  );
  const stopped = { share: percent(unfinished / games), rounds: BALANCE_CHECK.maxRounds };
  const ranked = t('{share} had no winner after {rounds} rounds, and were ranked by worth.', stopped);
  const seconds = SECONDS_A_TURN.person;
  return sheet(
    t('How long games last'),
    [typical, usual, ...(unfinished > 0 ? [ranked] : [])].join(' '),
    <Bars
      label={`${t('Games by their number of rounds.')} ${usual}`}
      across={[0, bars.length * width]}
      most={Math.max(...bars)}
      format={String}
      bars={bars.map((value, bar) => ({ at: (bar + 0.5) * width, value }))}
      width={0.84 * width}
    />,
    t('Games by rounds. Minutes are for a table of people, at {seconds} seconds a turn.', { seconds }),
  );
}

function SeatWins({ balance: { seats } }: ChartProps): ReactNode {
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
  const verdict = verdicts.join(' ') || t('No seat is clearly off it.', {}, 'a fair share');
  return sheet(
    t('Does the seat matter?'),
    `${t('A fair share is {share}.', { share: percent(fair) })} ${verdict}`,
    <Bars
      label={t('Games won by each seat: {shares}', { shares: listed(shares) })}
      across={[0.4, seats.length + 0.6]}
      most={Math.max(...seats.map(({ high }) => high)) * 110}
      ticks={seats.map((_, seat) => seat + 1)}
      format={axisPercent}
      bars={seats.map(({ share }, seat) => ({ at: seat + 1, value: share * 100 }))}
      width={0.6}
      marks={marks}
    />,
    t('Wins by seat, with 95% intervals. The dashed line is a fair share.'),
  );
}

export function BalanceCharts(props: ChartProps): ReactNode {
  return (
    <div className="columns balance" tabIndex={0} role="group" aria-label={t('Results')}>
      <Odds {...props} />
      <Returns {...props} />
      <Lengths {...props} />
      <SeatWins {...props} />
    </div>
  );
}
