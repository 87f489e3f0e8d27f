import { createContext, use } from 'react';
import { t } from '../../../app/shared/language';
import type { GameView } from '../../../app/shared/view';
import { partyName } from '../../../app/shared/words/phrases';
import type { ShownGame } from '../../state/game';

export const GameContext = createContext<ShownGame | null>(null);

export function useGame(): ShownGame {
  const game = use(GameContext);
  if (!game) throw new Error('There is no game on the table.');
  return game;
}

/** The people who are still playing. */
export function peopleIn({ setup, table }: GameView): number[] {
  return setup.seats.flatMap(({ playedBy }, seat) =>
    playedBy === 'person' && !table.departed.includes(seat) ? [seat] : [],
  );
}

/** Whom the table is looking at: whoever is awaited, and otherwise the player whose turn it is. */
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

export function endsByWorth({ table: { rules, timeUp }, setup }: Pick<GameView, 'table' | 'setup'>): boolean {
  return Boolean(
    timeUp || setup.minutes || rules.roundLimit || rules.targetWorth || rules.endAtFirstBankruptcy,
  );
}
