import { checkBoard } from '@property-tycoon/engine';
import { seededRandom } from '@property-tycoon/engine/rules';
import { lossOn, trained, untrained } from '../../build/training/learning';
import { generatedBoard, mixedSetting } from '../../build/training/matches';
import { playEpisode } from '../../build/training/self-play';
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
    const setting = { ...mixedSetting(random, boards), lastRound: 25 };
    return playEpisode(setting, new Array(setting.seats).fill(NORMAL), seed, 0.2);
  });
  const unseen = episodes.splice(16);
  const start = untrained(random);
  const train = () => trained(start, episodes, { lambda: 0.95, sweeps: 4, rate: 0.02 }, seededRandom(3));
  const network = train();
  expect(lossOn(network, unseen)).toBeLessThan(lossOn(start, unseen) * 0.85);
  expect(train()).toEqual(network);
});
