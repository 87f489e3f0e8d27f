import { createMind, MAX_SPIRITS, react } from '@property-tycoon/engine/computer';
import { copyGame, randomBelow, seededRandom } from '@property-tycoon/engine/rules';
import {
  BLUE,
  BROWN,
  DEEP_BLUE,
  GREEN,
  held,
  moveOf,
  offerToBob,
  ORANGE,
  PLAYING_LEVELS,
  position,
  RED,
  STATIONS,
  take,
} from './table';

const ANN_IS_A_PERSON = { people: [true, false, false, false], moods: true };
const SOFTEST = PLAYING_LEVELS.flatMap((level) => [
  [level, 'calm', 0],
  [level, 'delighted', MAX_SPIRITS],
]);

describe.each(SOFTEST)('%s, when %s,', (level, _, spirits) => {
  const freshMind = () => ({ ...createMind(level, 1, 1), spirits });

  function answer(start, give, get, mind = freshMind()) {
    const game = copyGame(start);
    take(game, offerToBob(give, get));
    return moveOf(level, game, ANN_IS_A_PERSON, mind).action;
  }
  const accepts = (...offer) => answer(...offer).type === 'accept';

  /** Makes the offer, and takes a counter-offer if one comes. Says whether the deeds changed hands. */
  function strike(game, give, get) {
    take(game, offerToBob(give, get));
    const { action } = moveOf(level, game, ANN_IS_A_PERSON, freshMind());
    take(game, action);
    if (action.type === 'offer') take(game, { type: 'accept' });
    return action.type !== 'reject';
  }

  test('takes a gift and a generous price, so its refusals mean something', () => {
    const game = position([{ deeds: held([RED[0]]) }, { deeds: held([GREEN[0]]) }]);
    expect(accepts(game, [RED[0]], [])).toBe(true);
    expect(accepts(game, [1400], [GREEN[0]])).toBe(true);
  });

  test('gives no deed away, and sells none under its list price', () => {
    const game = position([{}, { cash: 0, deeds: held([GREEN[0], BROWN[0], STATIONS[0]]) }]);
    expect(accepts(game, [], [BROWN[0]])).toBe(false);
    expect(accepts(game, [299], [GREEN[0]])).toBe(false);
    expect(accepts(game, [199], [STATIONS[0]])).toBe(false);
  });

  test('does not take a mortgaged deed for a sound one of the same price', () => {
    const game = position([{ deeds: held([GREEN[0]], 'mortgaged') }, { deeds: held([GREEN[1]]) }]);
    expect(accepts(game, [GREEN[0]], [GREEN[1]])).toBe(false);
  });

  test('pays less for a mortgaged deed by at least its loan', () => {
    const topPrice = (state) => {
      const game = position([{ deeds: held([STATIONS[0]], state) }]);
      let price = 0;
      while (accepts(game, [STATIONS[0]], [price + 10])) price += 10;
      return price;
    };
    expect(topPrice('mortgaged')).toBeLessThanOrEqual(topPrice(0) - 100);
  });

  test('does not swap a whole group for a heap of mortgaged deeds', () => {
    const heap = [GREEN[0], DEEP_BLUE[0], RED[0], BLUE[0]];
    const game = position([{ deeds: held(heap, 'mortgaged') }, { deeds: held(ORANGE) }]);
    expect(accepts(game, heap, ORANGE)).toBe(false);
  });

  test.each([
    [BROWN, 60],
    [ORANGE, 200],
    [DEEP_BLUE, 400],
  ])('does not complete %j for a rival at its list price, or half as much again', (group, price) => {
    const last = group.at(-1);
    const game = position([{ deeds: held(group.slice(0, -1)) }, { deeds: held([last]) }]);
    expect(accepts(game, [price], [last])).toBe(false);
    expect(accepts(game, [price * 1.5], [last])).toBe(false);
  });

  test('is not taken in by a buyer who has mortgaged everything to look poor', () => {
    const game = position([
      { cash: 300, deeds: held(ORANGE.slice(0, 2), 'mortgaged') },
      { deeds: held([ORANGE[2]]) },
    ]);
    expect(accepts(game, [300], [ORANGE[2]])).toBe(false);
  });

  test('does not swap the last orange for the last brown', () => {
    const game = position([
      { deeds: held([ORANGE[0], ORANGE[1], BROWN[0]]) },
      { deeds: held([ORANGE[2], BROWN[1]]) },
    ]);
    expect(accepts(game, [BROWN[0], 140], [ORANGE[2]])).toBe(false);
  });

  test.each([200, 600, 1500])(
    'does not hand over all of £%i for one deed, even the one that it needs',
    (cash) => {
      const game = position([{ deeds: held([ORANGE[2]]) }, { cash, deeds: held(ORANGE.slice(0, 2)) }]);
      const action = answer(game, [ORANGE[2]], [cash]);
      expect(action.type).not.toBe('accept');
      expect(action.give?.cash ?? 0).toBeLessThanOrEqual(cash - 50);
    },
  );

  test('does not pay over twice the list price for a deed that completes nothing', () => {
    const game = position([{ deeds: held([ORANGE[0]]) }, { cash: 5000, deeds: held([ORANGE[1]]) }]);
    expect(accepts(game, [ORANGE[0]], [361])).toBe(false);
  });

  test('sees through cash on both sides of an offer', () => {
    const game = position([{}, { deeds: held([GREEN[0]]) }]);
    expect(accepts(game, [1500], [GREEN[0], 1400])).toBe(false);
  });

  test('is not worn down by the same poor offer, or by cheering', () => {
    const game = position([{}, { deeds: held([GREEN[0]]) }]);
    const mind = freshMind();
    for (let attempt = 0; attempt < 30; attempt++) {
      react(mind, 'cheer', game.table);
      const action = answer(game, [250], [GREEN[0]], mind);
      expect(action.type).not.toBe('accept');
      expect(action.get?.cash ?? Infinity).toBeGreaterThanOrEqual(300);
    }
  });

  test.each([[ORANGE[2]], [STATIONS[1]], [GREEN[0]]])(
    'is richer after buying %s and selling it back',
    (deed) => {
      const game = position([
        { cash: 4000, deeds: held([deed]) },
        { deeds: held([ORANGE[0], ORANGE[1], STATIONS[0]]) },
      ]);
      expect(strike(game, [deed], [1500])).toBe(true);
      expect(strike(game, [1], [deed])).toBe(true);
      expect(game.table.players[1].cash).toBeGreaterThan(1500);
    },
  );

  test('is never poorer when a long chain of deals comes back to the same deeds', () => {
    const deeds = [ORANGE[2], RED[0], STATIONS[1], BLUE[0]];
    const game = position([
      { cash: 6000, deeds: held([RED[1], RED[2], deeds[0], deeds[2]]) },
      { cash: 2500, deeds: held([ORANGE[0], ORANGE[1], STATIONS[0], deeds[1], deeds[3]]) },
    ]);
    const { owners, players, board } = game.table;
    const owner = (name) => owners[board.squares.findIndex((square) => square.name === name)];
    const random = seededRandom(3);
    const cashWhenLastSeen = new Map();
    let returns = 0;
    for (let attempt = 0; attempt < 60; attempt++) {
      const moving = deeds.filter(() => randomBelow(random, 2) === 0);
      const [give, get] = [0, 1].map((seat) => moving.filter((name) => owner(name) === seat));
      if (moving.length === 0 || !strike(game, give, [...get, players[1].cash])) continue;
      const before = cashWhenLastSeen.get(owners.join());
      if (before !== undefined) returns++;
      expect(players[1].cash).toBeGreaterThan(before ?? 0);
      cashWhenLastSeen.set(owners.join(), players[1].cash);
    }
    expect(returns).toBeGreaterThan(2);
  });

  test('pays no more than list price once time is up', () => {
    const game = position([{ deeds: held([ORANGE[2]]) }, { deeds: held(ORANGE.slice(0, 2)) }], {
      actions: ['time'],
    });
    expect(accepts(game, [ORANGE[2]], [210])).toBe(false);
  });
});
