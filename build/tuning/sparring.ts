import { STANDARD_BOARD } from '@property-tycoon/engine';
import { playOn } from '../../engine/src/analysis/play';
import { computersOnly } from '../../engine/src/computer/bot';
import { decide, decideBy } from '../../engine/src/computer/decide';
import { hardWith } from '../../engine/src/computer/hard/hard';
import type { Weights } from '../../engine/src/computer/hard/weights';
import { createMind, type Level } from '../../engine/src/computer/mind';
import type { Action } from '../../engine/src/model/action';
import { PRESETS } from '../../engine/src/model/options';
import { createGame } from '../../engine/src/schemas/checks';
import { sharpSale } from './dealer';

const MAX_ROUNDS = 200;

/** `dealer` is Normal with sharp sales added, and `hard` plays by the weights that the run began with. */
export type Rival = Level | 'dealer';

/** Whether Hard with these weights wins a game. A lead in a game that never ends is no win. */
export function wins(weights: Weights, rivals: Rival[], pupil: number, seed: number): boolean {
  const names = rivals.toSpliced(pupil, 0, 'hard');
  const minds = names.map((name, seat) => createMind(name === 'dealer' ? 'normal' : name, seat, seed));
  const game = createGame({ board: STANDARD_BOARD, rules: PRESETS.tycoon, names, seed });
  const { table } = game;
  const context = computersOnly(names.length);
  const judgement = hardWith(weights);
  const dealtIn = names.map(() => 0);
  const choose = (seat: number): Action => {
    if (seat === pupil) return decideBy(judgement, table, minds[seat], context).action;
    if (names[seat] === 'dealer' && table.decision.kind === 'end' && dealtIn[seat] < table.round) {
      dealtIn[seat] = table.round;
      const buyer = { table, seat: pupil, mind: minds[pupil], context, judgement };
      const sale = table.departed.includes(pupil) ? undefined : sharpSale(buyer, seat);
      if (sale) return sale;
    }
    return decide(table, minds[seat], context).action;
  };
  const { winners, finished } = playOn(game, choose, MAX_ROUNDS);
  return finished && winners.includes(pupil);
}
