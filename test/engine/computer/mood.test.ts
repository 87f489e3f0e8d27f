import { PRESETS, STANDARD_BOARD, step } from '@property-tycoon/engine';
import { copyGame } from '@property-tycoon/engine/rules';
import { createMind, moodOf, MAX_SPIRITS, observe, playGame, react } from '@property-tycoon/engine/computer';
import { at, GREEN, held, moveOf, offerToBob, ORANGE, PLAYING_LEVELS, position, take } from './table';

/** The four minds after they have watched these actions. */
function watch(start, actions) {
  const minds = [0, 1, 2, 3].map((seat) => createMind('normal', seat, 1));
  let game = start;
  for (const action of actions) {
    const result = step(game, typeof action === 'string' ? { type: action } : action);
    for (const [index, event] of result.events.entries())
      minds.forEach((mind, seat) => observe(mind, seat, event, result.tables[index]));
    game = result.game;
  }
  return minds;
}

test('a large rent angers the payer, pleases the owner and leaves the others calm', () => {
  const game = position([{ at: 14 }, { deeds: held(ORANGE, 3) }], { dice: [[1, 2]] });
  expect(watch(game, ['roll']).map(moodOf)).toEqual(['angry', 'happy', 'calm', 'calm']);
});

test('a completed group delights its owner and saddens the rest', () => {
  const game = position([{ at: 14, deeds: held(ORANGE.slice(1)) }], { dice: [[1, 2]] });
  expect(watch(game, ['roll', 'buy']).map(moodOf)).toEqual(['delighted', 'glum', 'glum', 'glum']);
});

test('an auction saddens only those who bid and lost', () => {
  const bids = [90, 100].map((amount) => ({ type: 'bid', amount }));
  const minds = watch(position([{ at: 14 }], { dice: [[1, 2]] }), [
    'roll',
    'pass',
    ...bids,
    'pass',
    'pass',
    'pass',
  ]);
  expect(minds.map(({ spirits }) => Math.sign(spirits))).toEqual([0, -1, 1, 0]);
});

test.each([
  ['cheer', 'happy', [25, 13, 6, 3]],
  ['taunt', 'glum', [-25, -12, -6, -3]],
])('one %s a round is heeded, each less than the last', (gesture, mood, effects) => {
  const { table } = position([]);
  const mind = createMind('hard', 1, 1);
  const seen = effects.map(() => {
    const before = mind.spirits;
    for (let clicks = 0; clicks < 8; clicks++) react(mind, gesture, table);
    table.round++;
    return mind.spirits - before;
  });
  expect(seen).toEqual(effects);
  expect(moodOf(mind)).toBe(mood);
});

test.each([MAX_SPIRITS, -MAX_SPIRITS])('spirits of %i fade within eight turns', (spirits) => {
  const { table } = position([]);
  const mind = { ...createMind('hard', 1, 1), spirits };
  for (let round = 1; round <= 8; round++) observe(mind, 1, { type: 'turnStarted', seat: 1, round }, table);
  expect(moodOf(mind)).toBe('calm');
});

/** The least sum from £100 to £3,000 from which on something holds. */
function firstSum(holds, low = 100, high = 3000) {
  if (low === high) return low;
  const middle = Math.floor((low + high) / 2);
  return holds(middle) ? firstSum(holds, low, middle) : firstSum(holds, middle + 1, high);
}

describe.each(PLAYING_LEVELS)('%s', (level) => {
  const mindIn = (spirits) => ({ ...createMind(level, 0, 1), spirits });

  function topBid(spirits, moods = true) {
    const game = position([{ cash: 3000 }]);
    const passesAt = (least) => {
      const auction = { square: at(GREEN[0]), bidders: [0, 1], highBid: least - 10, highBidder: 1 };
      game.table.decision = { kind: 'bid', seat: 0, auction };
      return moveOf(level, game, { moods }, mindIn(spirits)).action.type === 'pass';
    };
    return firstSum(passesAt) - 1;
  }

  const sale = position([{ cash: 3000 }, { deeds: held([GREEN[0]]) }]);
  function lowestPrice(spirits, moods = true) {
    return firstSum((price) => {
      const game = copyGame(sale);
      take(game, offerToBob([price], [GREEN[0]]));
      return moveOf(level, game, { moods }, mindIn(spirits)).action.type === 'accept';
    });
  }

  test('bids higher when angry, by at most 15%, and no lower when happy', () => {
    const calm = topBid(0);
    expect(topBid(-MAX_SPIRITS)).toBeGreaterThan(calm);
    expect(topBid(-MAX_SPIRITS)).toBeLessThanOrEqual((calm + 1) * 1.15);
    expect(topBid(MAX_SPIRITS)).toBe(calm);
  });

  test('deals more easily when happy, but never under list price', () => {
    const [happy, calm, angry] = [MAX_SPIRITS, 0, -MAX_SPIRITS].map((spirits) => lowestPrice(spirits));
    expect(happy).toBeLessThan(calm);
    expect(calm).toBeLessThan(angry);
    expect(happy).toBeGreaterThan(Math.max(300, calm * 0.85));
  });

  test('ignores its mood when moods are off', () => {
    expect(topBid(-MAX_SPIRITS, false)).toBe(topBid(0));
    expect(lowestPrice(MAX_SPIRITS, false)).toBe(lowestPrice(0));
  });
});

test('moods change how a game goes', () => {
  const log = (moods) => {
    const actions = [];
    const levels = ['normal', 'normal', 'normal', 'normal'];
    const onAction = (_, action) => actions.push(action);
    playGame({
      board: STANDARD_BOARD,
      rules: PRESETS.tycoon,
      levels,
      seed: 4,
      maxRounds: 40,
      moods,
      onAction,
    });
    return actions;
  };
  expect(log(true)).not.toEqual(log(false));
});
