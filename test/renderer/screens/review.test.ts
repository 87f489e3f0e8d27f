import { progressOf } from '../../../renderer/screens/history/progress';
import { mainCause, roundedParts } from '../../../renderer/screens/review/Fortunes';
import { lessonsOf } from '../../../renderer/screens/review/lessons';
import { usualDoubles } from '../../../renderer/screens/statistics/fairness';

// The binomial's 2.5% and 97.5% points.
test.each([
  [0, [0, 0]],
  [1, [0, 1]],
  [12, [0, 5]],
  [60, [5, 16]],
  [6000, [944, 1057]],
])('%i fair rolls usually have %j doubles', (rolls, range) => {
  expect(usualDoubles(rolls)).toEqual(range);
});

describe('progress', () => {
  const game = (play, name = 'Ann') => [{ name, play, held: 1, mistakes: 0 }];
  const trendOf = (...rates) => progressOf(rates.reverse().map((rate) => game(rate)))[0].trend;

  test('compares a person’s later games with their earlier ones', () => {
    expect(trendOf(-0.625, -0.375, 0.9, -0.125, 0)).toEqual({ earlier: -0.5, later: -0.0625, way: 'better' });
    expect(trendOf(0, 0, -0.5, -0.5).way).toBe('worse');
    expect(trendOf(-0.9, -0.5, 0)).toBeNull();
  });

  test('a change is a trend only if it stands out from the person’s own swings', () => {
    const over = (pairs, swing, change = 0.012) => {
      const about = (rate) =>
        Array(pairs)
          .fill([rate - swing, rate + swing])
          .flat();
      return trendOf(...about(-0.025), ...about(-0.025 + change)).way;
    };
    expect([over(1, 0.01), over(5, 0.01), over(1, 0.001)]).toEqual(['steady', 'better', 'better']);
    expect(over(5, 0, 0.001)).toBe('steady');
  });

  test('knows a person whatever the case of their name, and puts the keenest first', () => {
    const progress = progressOf([game(0, 'Bob'), game(0.1, 'ANN'), [], game(0.2)]);
    expect(progress.map(({ name, games }) => [name, games.map(({ play }) => play)])).toEqual([
      ['ANN', [0.2, 0.1]],
      ['Bob', [0]],
    ]);
  });
});

test.each([
  [{ end: 0, luck: 0.5, play: -0.45, rivals: -0.3 }, 'Ann’s own decisions cost the most.'],
  [{ end: 1, luck: 0.9, play: -0.25, rivals: 0.1 }, 'The dice and cards did most for Ann.'],
  [{ end: 0.26, luck: 0.4, play: -0.39, rivals: 0 }, 'Ann’s chance stands much where it began.'],
])('the main cause of %j', (fortune, sentence) => {
  expect(mainCause('Ann', { start: 0.25, ...fortune })).toBe(sentence);
});

test('a lesson within the evaluator’s error is not called a mistake', () => {
  const verdict = (action, cost, better = { type: 'end' }) => ({
    action,
    cost,
    played: [{ type: 'end' }],
    better: [better],
  });
  const costliest = [verdict(9, 0.4, { type: 'offer', to: 2 }), verdict(5, 0.02)];
  expect(lessonsOf({ costliest, best: verdict(1, 0) })).toMatchObject([
    { kind: 'mistake', frame: 8, partner: 2 },
    { kind: 'close', frame: 4, partner: undefined },
    { kind: 'best', frame: 0 },
  ]);
});

test('a player’s parts are rounded so that they add up', () => {
  const fortune = { start: 0.656, luck: -0.044, play: -0.434, rivals: -0.178, end: 0 };
  expect(roundedParts(fortune)).toEqual([-0.05, -0.43, -0.18]);
});
