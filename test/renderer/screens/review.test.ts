import { roundedParts, roundedSwings } from '../../../app/shared/rounding';
import { progressOf } from '../../../renderer/screens/history/progress';
import { cardsOf, pointsOf } from '../../../renderer/screens/review/cards';
import { mainCause } from '../../../renderer/screens/review/Fortunes';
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
  const game = (lost, name = 'Ann') => [{ name, lost, stake: 1 }];
  const trendOf = (...rates) => progressOf(rates.reverse().map((rate) => game(rate)))[0].trend;
  const about = (rate, swing, pairs) =>
    Array(pairs)
      .fill([rate - swing, rate + swing])
      .flat();

  test('compares a person’s later games with their earlier ones', () => {
    expect(trendOf(0.1, 0.1, 0.1, 0.9, 0, 0, 0)).toMatchObject({ later: 100, way: 'better' });
    expect(trendOf(0, 0, 0, 0.1, 0.1, 0.1)).toMatchObject({ earlier: 100, way: 'worse' });
  });

  test('is too early to tell after a few games, or while a person’s own swings could hide a change', () => {
    expect(trendOf(0.2, 0.2, 0.1, 0, 0)).toBeNull();
    expect(trendOf(...about(0.05, 0.04, 2), ...about(0.03, 0.03, 2))).toBeNull();
    expect(trendOf(...about(0.05, 0.04, 2), ...about(0.05, 0.04, 2))).toBeNull();
  });

  test('is steady only once a change has been ruled out', () => {
    expect(trendOf(...about(0.03, 0.004, 10)).way).toBe('steady');
  });

  test('knows a person whatever the case of their name, and puts the keenest first', () => {
    const progress = progressOf([game(0, 'Bob'), game(0.1, 'ANN'), [], game(0.2)]);
    expect(progress.map(({ name, games }) => [name, games.map(({ lost }) => lost)])).toEqual([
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

describe('cards', () => {
  const verdict = (crux, change, estimate = Math.max(0, -change)) => ({
    crux,
    before: 0.504,
    change,
    estimate,
  });
  const ann = {
    seat: 0,
    verdicts: [verdict(2, -0.2), verdict(4, -0.1), verdict(6, -0.024), verdict(8, 0.07), verdict(9, -0.008)],
  };
  const standIn = { seat: 0, verdicts: [verdict(20, -0.052)] };
  const review = { deciders: [ann, standIn], fortunes: [{ start: 0.5, luck: 0, play: -0.314, end: 0.186 }] };
  const kindsWith = (trials) =>
    cardsOf({ ...review, trials }, ann).leading.map(({ kind, frame }) => `${kind} ${frame}`);

  test('call nothing a mistake until playouts confirm it', () => {
    expect(kindsWith({})).toEqual(['doubt 1', 'doubt 3', 'close 5', 'best 7']);
    const trials = { 2: { pairs: 64, gain: 0.08, error: 0.05 }, 4: { pairs: 64, gain: 0.12, error: 0.02 } };
    expect(kindsWith(trials)).toEqual(['mistake 3', 'unproved 1', 'close 5', 'best 7']);
  });

  test('add up to the play that is shown, with whoever else had the seat', () => {
    const { leading, others, elsewhere } = cardsOf({ ...review, trials: {} }, ann);
    expect([pointsOf([...leading, ...others]) + elsewhere, elsewhere]).toEqual([-31, -5]);
  });

  test('take up what rounding leaves over, and a lost game stays lost', () => {
    const verdicts = [...Array(10).fill({ before: 0.5, change: -0.004 }), { before: 0.506, change: -0.506 }];
    const swings = roundedSwings(verdicts, { start: 0.546, luck: 0, play: -0.546, end: 0 });
    expect([pointsOf(swings), swings.at(-1).to]).toEqual([-55, 0]);
    for (const [index, { from, to }] of swings.entries())
      expect(Math.abs(to - from - 100 * verdicts[index].change)).toBeLessThan(1);
  });
});

test('a player’s parts are rounded so that they add up', () => {
  const fortune = { start: 0.656, luck: -0.044, play: -0.434, rivals: -0.178, end: 0 };
  expect(roundedParts(fortune)).toEqual({ luck: -5, play: -43, rivals: -18 });
});
