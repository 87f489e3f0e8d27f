import { checkBoard } from '@property-tycoon/engine';
import { seededRandom } from '@property-tycoon/engine/rules';
import { lossOn, trained } from '../../build/training/learning';
import { fraction, generatedBoard, mixedSetting } from '../../build/training/matches';
import { playEpisode } from '../../build/training/self-play';
import { DIRECT_WEIGHTS, WEIGHT_COUNT } from '../../engine/src/computer/evaluator/network';
import { NORMAL } from '../../engine/src/computer/normal';

test('generated boards are playable, and of many sizes', () => {
  const random = seededRandom(1);
  const boards = Array.from({ length: 40 }, () => generatedBoard(random));
  for (const board of boards) expect(() => checkBoard(board)).not.toThrow();
  expect(new Set(boards.map(({ squares }) => squares.length)).size).toBeGreaterThan(5);
});

test('training lowers the loss on games that it has not seen, and a seed settles the result', () => {
  const random = seededRandom(2);
  const boards = [generatedBoard(random)];
  const episodes = Array.from({ length: 24 }, (_, seed) => {
    const setting = { ...mixedSetting(random, boards), seats: 3, lastRound: 25 };
    return playEpisode(setting, new Array(setting.seats).fill(NORMAL), seed, 0.2);
  });
  const unseen = episodes.splice(16);
  const crowd = Float64Array.from({ length: WEIGHT_COUNT }, () => (fraction(random) - 0.5) * 0.4);
  const start = { crowd: crowd.fill(0, DIRECT_WEIGHTS), duel: crowd };
  const train = () =>
    trained(start, 'crowd', episodes, { lambda: 0.95, sweeps: 4, rate: 0.02 }, seededRandom(3));
  const network = train();
  expect(lossOn(network, unseen)).toBeLessThan(lossOn(start, unseen) * 0.85);
  expect(train()).toEqual(network);
});
