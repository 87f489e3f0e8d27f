// Prints one measure of the review, as JSON. `review.ts` bundles this, as the game is, and runs it.
import { tallyOf } from '../../app/shared/accuracy';
import { playGame } from '../../engine/src/analysis/play';
import { playPair, trialOf, tryOut } from '../../engine/src/analysis/review/playouts';
import { chancesOf, fortunesOf } from '../../engine/src/analysis/review/review';
import { isMistake, isSuspect } from '../../engine/src/analysis/review/verdict';
import { verdictsOf } from '../../engine/src/analysis/review/verdicts';
import { STANDARD_BOARD } from '../../engine/src/boards/standard';
import { SEATED_EXPERT } from '../../engine/src/computer/expert/expert';
import { PRESETS } from '../../engine/src/model/options';
import { createGame } from '../../engine/src/schemas/checks';
import { pupilsGame } from '../support/pupil';

const LEVELS = ['easy', 'normal', 'hard', 'expert'];
const MAX_ROUNDS = 100;
const TABLES = [
  ['normal', 'easy'],
  ['easy', 'normal', 'hard'],
  ['baseline', 'hard'],
  ['normal', 'hard', 'easy', 'baseline'],
];
/** Far from the seeds of any trial. */
const FIRST_PROOF_SEED = 1_000_000_000;

function recordOf(levels, seed, rules = PRESETS.tycoon) {
  const actions = [];
  const options = { board: STANDARD_BOARD, rules, seed };
  playGame({ ...options, levels, maxRounds: MAX_ROUNDS, onAction: (_, action) => actions.push(action) });
  return { levels, actions, opening: createGame({ ...options, names: levels.map((_, seat) => `P${seat}`) }) };
}

function review({ levels, opening, actions }) {
  const sitters = levels.map((playedBy) => ({ playedBy }));
  const verdicts = verdictsOf(opening, actions, { sittersAt: () => sitters });
  return { verdicts, fortunes: fortunesOf(opening, actions, verdicts) };
}

/** Milliseconds that a player waits for the first graph that a process draws. Normal plays, so that no part of it is compiled yet. */
function speed(moves, firstSeed) {
  for (let seed = firstSeed; ; seed++) {
    const record = recordOf(Array(4).fill('normal'), seed);
    if (record.actions.length < moves) continue;
    const started = performance.now();
    chancesOf(record.opening, record.actions.slice(0, moves));
    return performance.now() - started;
  }
}

/** By level, its figures in each game at a table of all four. */
function fortunes(games) {
  const samples = Object.fromEntries(LEVELS.map((level) => [level, []]));
  for (let seed = 0; seed < games; seed++) {
    const levels = LEVELS.map((_, seat) => LEVELS[(seat + seed) % LEVELS.length]);
    const { fortunes, verdicts } = review(recordOf(levels, seed));
    for (const [seat, { luck, play }] of fortunes.entries())
      samples[levels[seat]].push({
        luck,
        play,
        ...tallyOf(verdicts.filter((verdict) => verdict.seat === seat)),
      });
  }
  return samples;
}

/** Expert's play in games for two, against each level in turn. */
function expert(games) {
  return Array.from({ length: games }, (_, seed) => {
    const seat = Math.floor(seed / LEVELS.length) % 2;
    const levels = [LEVELS[seed % LEVELS.length]].toSpliced(seat, 0, 'expert');
    return review(recordOf(levels, seed)).fortunes[seat].play;
  });
}

/** The first mistakes of each kind in some games, each played out afresh and to the end. */
function proof(games, ofEachKind, pairs) {
  const found = [];
  let suspects = 0;
  for (let seed = 0; seed < games; seed++) {
    const rules = seed % 3 === 2 ? PRESETS.classic : PRESETS.tycoon;
    for (const verdict of review(recordOf(TABLES[seed % TABLES.length], seed, rules)).verdicts) {
      const { kind, crux } = verdict;
      if (!isSuspect(verdict) || found.filter((other) => other.kind === kind).length >= ofEachKind) continue;
      suspects++;
      const trial = tryOut(verdict, crux);
      if (!isMistake({ trial })) continue;
      const first = FIRST_PROOF_SEED + found.length * pairs;
      const truth = trialOf(
        Array.from({ length: pairs }, (_, pair) =>
          playPair(verdict, first + pair, MAX_ROUNDS, SEATED_EXPERT),
        ),
      );
      found.push({ kind, claim: trial.gain, ...truth });
      const figures = [trial.gain, truth.gain, truth.error].map((share) => (100 * share).toFixed(1));
      console.error(
        `Game ${seed}, action ${crux}, ${kind}: claims ${figures[0]}, gains ${figures[1]} ± ${figures[2]}`,
      );
    }
  }
  return { suspects, found };
}

function pupil(games) {
  return Array.from({ length: games }, (_, game) => pupilsGame(100 + game, 40));
}

const [measure, ...values] = process.argv.slice(2);
console.log(JSON.stringify({ speed, fortunes, expert, proof, pupil }[measure](...values.map(Number))));
