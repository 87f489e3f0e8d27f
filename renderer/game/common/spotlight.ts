// Whom the table is looking at. The heading, the highlights and the dock all take it from here.

import type { Decision } from '@property-tycoon/engine';
import type { GameView } from '../../../app/shared/view';

const OUT_OF_TURN: Partial<Record<Decision['kind'], string>> = { bid: 'bid', debt: 'pay' };

/** Whoever must answer, and otherwise the player whose turn it is. */
export function spotlightSeat({ asking, table }: GameView): number {
  return asking ?? table.turn;
}

/** What follows that player's name: "’s turn", or " to bid". */
export function spotlightWords({ asking, table: { decision, turn } }: GameView): string {
  const isAside =
    asking !== null && (asking !== turn || decision.kind === 'bid' || decision.kind === 'trade');
  return isAside ? ` to ${OUT_OF_TURN[decision.kind] ?? 'answer'}` : '’s turn';
}
