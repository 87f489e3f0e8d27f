// Prints one measure of the review, as JSON. `review.ts` bundles this, as the game is, and runs it.
import { tallyOf } from '../../app/saves/review';
import { playGame } from '../../engine/src/analysis/play';
import { reviewGame } from '../../engine/src/analysis/review/review';
import { isMistake } from '../../engine/src/analysis/review/verdicts';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import { PRESETS } from '../../engine/src/model/options';
import { createGame } from '../../engine/src/schemas/checks';

const LEVELS = ['easy', 'normal', 'hard', 'expert'];
const USUAL = { board: STANDARD_BOARD, rules: PRESETS.tycoon };
const MAX_ROUNDS = 100;

function recordOf(levels, seed) {
  const actions = [];
  playGame({ ...USUAL, levels, seed, maxRounds: MAX_ROUNDS, onAction: (_, action) => actions.push(action) });
  return actions;
}

function review(levels, seed, actions) {
  const sitters = levels.map((playedBy) => ({ playedBy }));
  return reviewGame(createGame({ ...USUAL, names: levels, seed }), actions, { sittersAt: () => sitters });
}

/** Milliseconds that a player waits for the first review that a process does. Normal plays, so that no part of it is compiled yet. */
function speed(moves, firstSeed) {
  const levels = LEVELS.map(() => 'normal');
  for (let seed = firstSeed; ; seed++) {
    const actions = recordOf(levels, seed).slice(0, moves);
    if (actions.length < moves) continue;
    const started = performance.now();
    review(levels, seed, actions);
    return performance.now() - started;
  }
}

/** By level, its figures in each game at a table of all four. */
function fortunes(games) {
  const samples = Object.fromEntries(LEVELS.map((level) => [level, []]));
  for (let seed = 0; seed < games; seed++) {
    const levels = LEVELS.map((_, seat) => LEVELS[(seat + seed) % LEVELS.length]);
    const { chances, fortunes, verdicts } = review(levels, seed, recordOf(levels, seed));
    for (const [seat, { luck }] of fortunes.entries()) {
      const own = verdicts.filter((verdict) => verdict.seat === seat);
      const mistakes = own.filter(isMistake).length;
      samples[levels[seat]].push({ luck, mistakes, ...tallyOf(own, chances) });
    }
  }
  return samples;
}

const [measure, ...values] = process.argv.slice(2);
console.log(JSON.stringify({ speed, fortunes }[measure](...values.map(Number))));
