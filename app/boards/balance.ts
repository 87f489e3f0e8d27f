import { PRESETS, type Board, type GameEvent, type PresetName, type Table } from '@property-tycoon/engine';
import { confidenceInterval, Ledger } from '@property-tycoon/engine/analysis';
import { layoutOf } from '@property-tycoon/engine/rules';
import { landingOdds, playGame } from '@property-tycoon/engine/computer';
import { BALANCE_CHECK } from '../shared/board-limits';
import type { Balance } from '../shared/contract/boards';
import { SECONDS_A_TURN } from '../shared/setup';

interface BalanceCheck {
  board: Board;
  players: number;
  preset: PresetName;
  games: number;
}

/** Plays a board between Normal computers. The same check always has the same result. */
export function measureBalance(
  { board, players, preset, games }: BalanceCheck,
  onProgress?: (games: number) => void,
): Balance {
  const rules = PRESETS[preset];
  const [spent, rent] = [board.squares.map(() => 0), board.squares.map(() => 0)];
  const wins = new Array<number>(players).fill(0);
  const rounds: number[] = [];
  const minutes: number[] = [];
  let unfinished = 0;

  for (let seed = 1; seed <= games; seed++) {
    const ledger = new Ledger();
    const onEvent = (event: GameEvent, table: Table): void => ledger.see(event, table);
    const levels = wins.map(() => 'normal' as const);
    const result = playGame({ board, rules, levels, seed, maxRounds: BALANCE_CHECK.maxRounds, onEvent });
    for (const { square, head, amount } of ledger.entries) {
      if (head === 'rent') rent[square] += amount;
      else if (head === 'bought') spent[square] += amount;
    }
    for (const seat of result.winners) wins[seat] += 1 / result.winners.length;
    if (!result.finished) unfinished++;
    rounds.push(result.rounds);
    minutes.push((result.turns * SECONDS_A_TURN.person) / 60);
    onProgress?.(seed);
  }

  const perGame = (totals: number[], squares: number[]): number =>
    squares.reduce((sum, at) => sum + totals[at], 0) / games;
  return {
    games,
    odds: landingOdds(board, rules),
    sets: layoutOf(board).sets.map((squares) => ({
      squares,
      spent: perGame(spent, squares),
      rent: perGame(rent, squares),
    })),
    rounds: rounds.sort((a, b) => a - b),
    minutes: minutes.sort((a, b) => a - b),
    unfinished,
    seats: wins.map((won) => {
      const [low, high] = confidenceInterval(won, games);
      return { share: won / games, low, high };
    }),
  };
}
