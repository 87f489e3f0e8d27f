import { NOTABLE } from '@property-tycoon/engine/analysis';
import { useMemo, useState, type ReactNode } from 'react';
import type { Findings, ReviewGraph } from '../../../app/shared/contract/review';
import type { ReplayOutline } from '../../../app/shared/contract/saves';
import { t } from '../../../app/shared/language';
import { deedsAtStake } from '../../../app/shared/words/decisions';
import { isolated, listed, money, percent } from '../../../app/shared/words/phrases';
import { BoardPicture } from '../../board/BoardPicture';
import { styleOf, type Geometry } from '../../board/geometry';
import { TokenBadge } from '../../ui/art/tokens';
import { Select } from '../../ui/controls/fields';
import { Awning, ONLY_PART, FrameHeading, headingOf, storyOf, useFrame } from '../replay/parts';
import { Transport } from '../replay/Transport';
import { inkOf } from '../statistics/ink';
import { ChanceGraph } from './ChanceGraph';
import { Decisions } from './Decisions';
import { Fortunes } from './Fortunes';
import { cardsOf } from './cards';
import './review.css';

interface ReviewTableProps {
  review: ReviewGraph;
  outline: ReplayOutline;
  /** Until there are any, `progress` stands in their place. */
  findings?: Findings;
  progress: ReactNode;
}

export function ReviewTable({ review, outline, findings, progress }: ReviewTableProps): ReactNode {
  const { seats, chances } = review;
  const { actions, shortfall } = outline;
  const [index, setIndex] = useState(actions);
  const [whose, setWhose] = useState('0');
  const { frame, tokens } = useFrame(outline, index);
  const decider = findings?.deciders[Number(whose)];
  const cards = useMemo(() => findings && decider && cardsOf(findings, decider), [findings, decider]);
  if (!frame) return null;
  const { table } = frame;
  const story = storyOf(frame);
  const shown = cards?.leading.concat(cards.others).find((card) => card.frame === frame.index)?.verdict;
  const atStake = shown
    ? deedsAtStake(table, [...shown.played, ...(shown.estimate >= NOTABLE ? shown.better : [])])
    : [];
  const standing = table.players.map(
    (player, seat) => `${isolated(player.name)} ${percent(chances[frame.index][seat], 0)}`,
  );

  const centre = (
    <section className="transport chances sheet stack" aria-label={t('Chances of winning')}>
      <FrameHeading frame={frame} outline={outline} />
      <h3>{t('Chances of winning')}</h3>
      <ul className="standing" aria-label={t('Each player’s chance of winning, and their cash')}>
        {table.players.map((player, seat) => (
          <li key={seat} style={inkOf(seats[seat])}>
            <TokenBadge token={tokens[seat]} />
            <bdi>{player.name}</bdi>
            <span>
              <b>{percent(chances[frame.index][seat], 0)}</b> {money(table.board, player.cash)}
            </span>
          </li>
        ))}
      </ul>
      <ChanceGraph
        review={review}
        index={index}
        seat={decider?.seat}
        cards={cards?.leading ?? []}
        onSeek={setIndex}
      />
      <Transport
        outline={outline}
        index={index}
        place={`${headingOf(frame, outline)}. ${listed(standing)}. ${story}`}
        onSeek={setIndex}
      />
      <p className="story soft">{story}</p>
    </section>
  );
  const overlay = ({ cells }: Geometry): ReactNode =>
    atStake.map((square) => <i key={square} className="at-stake" style={styleOf(cells[square].box)} />);

  return (
    <main className="table-screen replay-screen review-screen">
      <BoardPicture board={table.board} position={{ table, tokens }} centre={centre} overlay={overlay} />
      <div className="sidebar">
        <Awning title={t('Review')}>
          {findings && (
            <Select
              label={t('Whose game')}
              value={whose}
              options={findings.deciders.map(
                ({ name, isPerson }, each) =>
                  [`${each}`, isPerson ? name : t('{name} (computer)', { name: isolated(name) })] as const,
              )}
              onChange={setWhose}
            />
          )}
        </Awning>
        <div className="findings stack" role="group" aria-label={t('Findings')} tabIndex={0}>
          {shortfall && <p className="sheet">{ONLY_PART({ cause: shortfall })}</p>}
          {findings && decider && cards ? (
            <>
              <Fortunes seats={seats} fortunes={findings.fortunes} seat={decider.seat} />
              <Decisions key={whose} decider={decider} cards={cards} index={index} onSeek={setIndex} />
            </>
          ) : (
            <div className="sheet stack">
              <h2>{t('Weighing every move')}</h2>
              {progress}
            </div>
          )}
        </div>
      </div>
    </main>
  );
}
