import { createContext, use } from 'react';
import type { GameView } from '../../../app/shared/view';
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
