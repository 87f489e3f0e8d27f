import type { Board, Rules } from '@property-tycoon/engine';
import { playGame } from '@property-tycoon/engine/computer';
import type { Length } from '../shared/contract/boards';

/** Far more than an evening's play. */
const MAX_ROUNDS = 150;

export interface LengthCheck {
  board: Board;
  rules: Rules;
  players: number;
  games: number;
}

/** How long games between Normal computers last. The same check always has the same result. */
export function measureLength({ board, rules, players, games }: LengthCheck): Length {
  const levels = new Array<'normal'>(players).fill('normal');
  const finished = Array.from({ length: games }, (_, seed) =>
    playGame({ board, rules, levels, seed, maxRounds: MAX_ROUNDS }),
  ).filter((game) => game.finished);
  const turns = finished.map((game) => game.turns).sort((one, other) => one - other);
  return { turns: turns[Math.floor(games / 2)] ?? null, unfinished: (games - finished.length) / games };
}
