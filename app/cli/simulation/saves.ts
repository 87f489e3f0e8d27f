import type { Series } from '@property-tycoon/engine/computer';
import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { writeOrRefuse } from '../../files/write';
import { playedThrough } from '../../flow/advance';
import { openSession } from '../../flow/session';
import { newSave, saveText } from '../../saves/format';
import { SAVE_EXTENSION } from '../../shared/save-limits';
import { LEVEL_NAMES, TOKENS, type Seat, type Setup } from '../../shared/setup';
import type { PlayerEntry, SimulationSeries } from './job';

/** The window has neither bots nor `baseline`, so their seats are people's. The number is the entry's in `--players`. */
function seatOf(player: PlayerEntry, entry: number, seat: number): Seat {
  const token = TOKENS[seat];
  if (typeof player === 'string' && player !== 'baseline')
    return { name: `${LEVEL_NAMES[player]()} ${entry + 1}`, token, playedBy: player };
  return { name: `${player === 'baseline' ? 'Baseline' : 'Bot'} ${entry + 1}`, token, playedBy: 'person' };
}

/** Writes each game of a series to a folder. */
export function saverOf(
  { board, rules, players }: SimulationSeries,
  games: number,
  folder: string,
): Series['onGame'] {
  return ({ number, seed, entries, actions }) => {
    const seats = entries.map((entry, seat) => seatOf(players[entry], entry, seat));
    const setup: Setup = { seats, rules, minutes: null, decisionSeconds: 0, moods: false, takeBacks: true };
    const session = playedThrough(openSession('simulated', setup, board, { seed, prepared: null }), actions);
    const name = `game-${String(number + 1).padStart(String(games).length, '0')}.${SAVE_EXTENSION}`;
    writeOrRefuse(path.join(folder, name), saveText(newSave(session, randomUUID())));
  };
}
