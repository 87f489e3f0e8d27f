import { BANK, type Offer } from '@property-tycoon/engine';
import { deedsOf } from '@property-tycoon/engine/rules';
import type { ReactNode } from 'react';
import type { Geometry } from '../../board/geometry';
import { SquareList } from '../../board/SquareList';
import type { ShownGame } from '../../state/game';
import { BoardOdds } from '../coach/BoardOdds';
import { useGame } from '../common/game-context';
import { openPanel, usePanels, type TradeDraft } from '../common/panels';
import { spotlightSeat } from '../common/spotlight';

function deedsIn({ give, get }: Offer | TradeDraft): number[] {
  return [...give.deeds, ...get.deeds];
}

/** The squares that the moment is about. */
function subjectOf(game: ShownGame, draft: TradeDraft | null): number[] {
  const { auction, beat, table } = game.view;
  if (draft) return deedsIn(draft);
  if (auction) return [auction.square];
  const subject = beat?.event ?? table.decision;
  if ('offer' in subject) return deedsIn(subject.offer);
  if ('charge' in subject) return [subject.charge.square];
  return 'square' in subject ? [subject.square] : [];
}

export function BoardOverlay({ geometry }: { geometry: Geometry }): ReactNode {
  const game = useGame();
  const { table, beat } = game.view;
  const draft = usePanels((panels) => (panels.panel?.kind === 'trade' ? panels.draft : null));
  const pointedSeat = usePanels((panels) => panels.pointedSeat);
  const showEstate = (square: number): void => {
    const seat = table.owners[square];
    if (seat !== BANK && !beat) openPanel({ kind: 'estate', seat, square });
  };
  return (
    <>
      <BoardOdds geometry={geometry} />
      <SquareList
        table={table}
        geometry={geometry}
        lit={pointedSeat === null ? subjectOf(game, draft) : deedsOf(table, pointedSeat)}
        dimOthers={pointedSeat !== null}
        entrance={table.players[spotlightSeat(game.view)].at}
        onChoose={showEstate}
      />
    </>
  );
}
