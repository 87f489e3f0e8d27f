import { BANK, type Offer } from '@property-tycoon/engine';
import { deedsOf } from '@property-tycoon/engine/rules';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { money } from '../../../app/shared/words/phrases';
import type { Geometry } from '../../board/geometry';
import { SquareList, type SquareListProps } from '../../board/SquareList';
import { run } from '../../input/commands';
import type { ShownGame } from '../../state/game';
import { TokenBadge } from '../../ui/art/tokens';
import { ruinOf } from '../banners/Banner';
import { BoardOdds } from '../coach/BoardOdds';
import { nextStep, pressInPlan, raisedOn, usePlan } from '../common/debt-plan';
import { isTradable, offerOf, toggleDeed } from '../common/draft';
import { spotlightSeat, useGame } from '../common/game-context';
import { openPanel, useOpenDraft, usePanels } from '../common/panels';
import { Invitations, Tag } from './Marks';
import { markedOf, reachOf } from './reach';

/** What the board is being used for. */
interface Use extends Pick<SquareListProps, 'lit' | 'inPlay' | 'chosen' | 'onChoose'> {
  marks?: ReactNode;
}

function deedsIn({ give, get }: Offer): number[] {
  return [...give.deeds, ...get.deeds];
}

/** The squares that the moment is about. */
function subjectOf(game: ShownGame): number[] {
  const { auction, beat, table } = game.view;
  if (auction) return [auction.square];
  const subject = beat?.event ?? table.decision;
  if ('offer' in subject) return deedsIn(subject.offer);
  if ('charge' in subject) return [subject.charge.square];
  return 'square' in subject ? [subject.square] : [];
}

function useBoardUse(geometry: Geometry, subject?: number[]): Use {
  const game = useGame();
  const { view } = game;
  const { table, setup, paused } = view;
  const { panel, pointedSeat } = usePanels();
  const draft = useOpenDraft();
  const plan = usePlan(view);
  if (draft && !paused) {
    const chosen = deedsIn(offerOf(table, draft));
    return {
      lit: chosen,
      chosen,
      inPlay: [...table.owners.keys()].filter((square) => isTradable(table, draft, square)),
      marks: chosen.map((square) => (
        <Tag key={square} geometry={geometry} square={square} look="chosen">
          <ArrowRight />
          <TokenBadge
            token={setup.seats[table.owners[square] === draft.from ? draft.to : draft.from].token}
          />
        </Tag>
      )),
      onChoose: (square) => toggleDeed(table, draft, square),
    };
  }
  if (plan && !panel && !paused) {
    const deeds = deedsOf(table, spotlightSeat(view)).filter((square) => nextStep(table, square));
    const chosen = deeds.filter((square) => raisedOn(plan, square) > 0);
    return {
      lit: chosen,
      chosen,
      inPlay: deeds,
      marks: chosen.map((square) => (
        <Tag key={square} geometry={geometry} square={square} look="chosen">
          {`+${money(table.board, raisedOn(plan, square))}`}
        </Tag>
      )),
      onChoose: (square) => deeds.includes(square) && pressInPlan(plan, square),
    };
  }
  if (pointedSeat !== null) return { lit: deedsOf(table, pointedSeat), inPlay: deedsOf(table, pointedSeat) };
  if (panel?.kind === 'estate') return { lit: panel.square === undefined ? [] : [panel.square] };
  const lit = subject ?? subjectOf(game);
  if (ruinOf(view)) return { lit, inPlay: lit };
  const marks = markedOf(paused ? [] : reachOf(view)).map(({ square, total, look, caption }) => (
    <Tag key={total} geometry={geometry} square={square} look={look}>
      <i>{total}</i>
      {caption}
    </Tag>
  ));
  // Before a throw, the eye needs to find where it starts from.
  const isThrowing = view.asking !== null && table.decision.kind === 'roll';
  return { lit: isThrowing ? [table.players[table.turn].at] : lit, marks };
}

/** `subject` names the squares to light, where the table alone does not. */
export function BoardOverlay({ geometry, subject }: { geometry: Geometry; subject?: number[] }): ReactNode {
  const { view } = useGame();
  const { table, beat } = view;
  const showDeed = (square: number): void => {
    const seat = table.owners[square];
    if (seat === BANK || beat) return;
    if (usePanels.getState().panel) run('goToDecision');
    openPanel({ kind: 'estate', seat, square });
  };
  const { marks, onChoose = showDeed, ...squares } = useBoardUse(geometry, subject);
  return (
    <>
      <BoardOdds geometry={geometry} />
      <SquareList
        table={table}
        geometry={geometry}
        entrance={table.players[spotlightSeat(view)].at}
        onChoose={onChoose}
        {...squares}
      >
        <Invitations geometry={geometry} />
      </SquareList>
      {marks}
    </>
  );
}
