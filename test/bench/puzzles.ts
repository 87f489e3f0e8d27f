// What habits and levels score on the puzzles, and whether the answers hold in whole games.
// npm run bench:puzzles -- [ONE_IN] [PAIRS]

import { answerBy, playPair, trialOf } from '@property-tycoon/engine/analysis';
import { openBox } from '../../app/shared/puzzles/box';
import { SEAT_LEVELS } from '../../app/shared/setup';
import { percent } from '../../app/shared/words/phrases';
import { edgesOver, HABIT_NAMES } from '../../build/puzzles/habits';
import { SEATED_EXPERT } from '../../engine/src/computer/expert/expert';
import { atLeast, atMost, report } from './targets';

const [ONE_IN = 4, PAIRS = 12] = process.argv.slice(2).map(Number);
const WHOLE_GAME = 200;
const points = (share) => `${(100 * share).toFixed(1)} points`;

void openBox().then((box) => {
  const guess = box.reduce((sum, { answers }) => sum + 1 / answers.length, 0) / box.length;
  const scores = SEAT_LEVELS.map((level) => {
    const solved = box.filter((puzzle, seed) => answerBy(level, puzzle, seed) === puzzle.right);
    return `${level} ${percent(solved.length / box.length, 0)}`;
  });
  console.log(`Guessing ${percent(guess, 0)}, ${scores.join(', ')}.`);
  const edges = edgesOver(box);
  const best = Math.max(...edges);
  const sample = box.filter((_, index) => index % ONE_IN === 0);
  const gains = sample.map(({ table, answers, right, wrong }, index) => {
    const dispute = { table, better: answers[right], played: answers[wrong] };
    const pairs = Array.from({ length: PAIRS }, (_, pair) =>
      playPair(dispute, index * PAIRS + pair, WHOLE_GAME, SEATED_EXPERT),
    );
    return trialOf(pairs).gain;
  });
  const { gain, error } = trialOf(gains);
  const claimed = trialOf(sample.map(({ chances, right, wrong }) => chances[right] - chances[wrong])).gain;
  report([
    atLeast('Puzzles', box.length, 150, String),
    atMost(
      'The best habit, over guessing',
      best / box.length,
      0.05,
      points,
      ` (${HABIT_NAMES[edges.indexOf(best)]})`,
    ),
    atLeast(
      `Average gain of ${sample.length} puzzles, in ${PAIRS} pairs of whole games each`,
      gain,
      0.08,
      points,
      ` (± ${points(error)}; ${points(claimed)} in the box)`,
    ),
  ]);
});
