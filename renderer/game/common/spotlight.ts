// Whom the table is looking at. The heading, the highlights and the dock all take it from here.

import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { partyName } from '../../../app/shared/words/phrases';

/** Whoever is awaited, and otherwise the player whose turn it is. */
export function spotlightSeat({ awaited, table }: GameView): number {
  return awaited ?? table.turn;
}

/** "Ann’s turn", or "Ann to bid". */
export function spotlightLine(view: GameView): string {
  const { asking, table } = view;
  const { kind } = table.decision;
  const name = partyName(table, spotlightSeat(view));
  if (asking === null && spotlightSeat(view) !== table.turn) return t('{name} to continue', { name });
  const isOutOfTurn = asking !== null && (asking !== table.turn || kind === 'bid' || kind === 'trade');
  if (!isOutOfTurn) return t('{name}’s turn', { name });
  if (kind === 'bid') return t('{name} to bid', { name });
  return kind === 'debt' ? t('{name} to pay', { name }) : t('{name} to answer', { name });
}
