import { planToRaise } from '@property-tycoon/engine/computer';
import { meansOf } from '@property-tycoon/engine';
import {
  actionsOf,
  at,
  BLUE,
  BROWN,
  DEEP_BLUE,
  GREEN,
  held,
  moveOf,
  ORANGE,
  playOut,
  position,
  RED,
  STATIONS,
  take,
} from './table';

const END = { decision: { kind: 'end' }, rules: { trading: false } };
const on = (type, name) => ({ type, square: at(name) });
const buying = (name) => ({ decision: { kind: 'buy', square: at(name) } });
const debtOf = (amount) => ({ kind: 'debt', charge: { from: 0, to: 1, amount, reason: 'rent', square: 5 } });
const housesOn = ({ table }, group) => group.reduce((sum, name) => sum + table.buildings[at(name)], 0);

function afterTurn(level, players, scenario = {}) {
  const game = position(players, { ...END, ...scenario });
  playOut(level, game);
  return game;
}

describe('Hard', () => {
  const jailAnswer = (players) => {
    const [ann, ...others] = players;
    return moveOf('hard', position([{ at: 28, ...ann }, ...others], { dice: [[1, 2]], actions: ['roll'] }))
      .action.type;
  };

  test('leaves jail while there are deeds to buy, and stays once the board is dangerous', () => {
    expect(jailAnswer([{}])).toBe('pay');
    expect(jailAnswer([{ jailCards: ['potLuck'] }, { deeds: held([...ORANGE, ...RED], 'hotel') }])).toBe(
      'stay',
    );
  });

  test('leaves jail to collect its own large rents', () => {
    expect(jailAnswer([{ deeds: held(ORANGE, 'hotel') }, { deeds: held(RED, 'hotel') }])).toBe('pay');
  });

  test('builds where the return is best, not on the dearest group', () => {
    const game = afterTurn('hard', [{ cash: 900, deeds: held([...ORANGE, ...GREEN]) }]);
    expect(housesOn(game, ORANGE)).toBeGreaterThanOrEqual(8);
    expect(housesOn(game, GREEN)).toBe(0);
  });

  test('puts its one house in front of its rivals', () => {
    const sevenBefore = (name) => ({ at: at(name) - 6 });
    const built = (name) =>
      afterTurn('hard', [
        { cash: 150, at: 11, deeds: held(RED, 2) },
        ...[1, 2, 3].map(() => sevenBefore(name)),
      ]);
    expect(built(RED[0]).table.buildings[at(RED[0])]).toBe(3);
    expect(built(RED[2]).table.buildings[at(RED[2])]).toBe(3);
  });

  test('keeps more cash with large rents just ahead than just behind', () => {
    const kept = (square) =>
      afterTurn('hard', [
        { cash: 1000, at: square, deeds: held(GREEN) },
        { at: 26, deeds: held(ORANGE, 3) },
      ]).table.players[0].cash;
    expect(kept(11)).toBeGreaterThan(kept(21));
  });

  test('mortgages odd streets to build', () => {
    const game = afterTurn('hard', [
      { cash: 0, at: 21, deeds: held([...ORANGE, GREEN[0], DEEP_BLUE[0]]) },
      { at: 11 },
    ]);
    expect(housesOn(game, ORANGE)).toBe(3);
  });

  test('keeps four houses rather than hand a rival the houses in a shortage', () => {
    const players = [{ cash: 3000, deeds: held([...ORANGE, ...BLUE], 4) }, { deeds: held(RED, 2) }];
    expect(
      housesOn(afterTurn('hard', players, { rules: { preset: 'classic', trading: false } }), ORANGE),
    ).toBe(12);
  });

  test('sends a deed to auction when no rival can pay its price', () => {
    const poor = { cash: 100 };
    expect(moveOf('hard', position([{}, poor, poor, poor], buying(GREEN[0]))).action).toEqual({
      type: 'pass',
    });
    expect(moveOf('hard', position([{}, poor, poor, {}], buying(GREEN[0]))).action).toEqual({ type: 'buy' });
  });

  test('bids just enough to shut a rival out', () => {
    const auction = { square: at(GREEN[0]), bidders: [0, 1], highBid: 150, highBidder: 1 };
    const game = position([{}, { cash: 175 }], { decision: { kind: 'bid', auction } });
    expect(moveOf('hard', game).action).toEqual({ type: 'bid', amount: 166 });
  });

  test('takes the fine rather than a card that may send it to a hotel', () => {
    const choice = { decision: { kind: 'choice', amount: 10, deck: 'opportunity' } };
    expect(moveOf('hard', position([{ at: 18 }], choice)).action).toEqual({ type: 'draw' });
    expect(
      moveOf('hard', position([{ at: 18 }, { deeds: held([...DEEP_BLUE, ...RED], 'hotel') }], choice)).action,
    ).toEqual({ type: 'pay' });
  });

  test('pays no interest once time is up', () => {
    const game = afterTurn('hard', [{ deeds: held(ORANGE, 'mortgaged') }], { actions: ['time'] });
    expect(game.table.players[0].cash).toBe(1500);
  });
});

test.each([
  ['easy', 'pass'],
  ['normal', 'bid'],
  ['hard', 'bid'],
])('over list price, to block a rival’s group, %s answers %s', (level, type) => {
  const auction = { square: at(ORANGE[2]), bidders: [0, 1], highBid: 250, highBidder: 1 };
  const game = position([{}, { deeds: held(ORANGE.slice(0, 2)) }], { decision: { kind: 'bid', auction } });
  expect(moveOf(level, game).action.type).toBe(type);
});

test.each([
  ['easy', on('unbuild', ORANGE[0])],
  ['normal', on('mortgage', GREEN[0])],
  ['hard', on('mortgage', GREEN[0])],
])('with houses and an odd street, %s meets a debt with %j', (level, action) => {
  const game = position([{ cash: 0, deeds: { ...held(ORANGE, 3), [GREEN[0]]: 0 } }], {
    decision: debtOf(40),
  });
  expect(actionsOf(playOut(level, game))).toEqual([action, { type: 'pay' }]);
});

test('Normal builds three houses on every group before a fourth on any', () => {
  const game = afterTurn('normal', [{ cash: 1300, deeds: held([...BROWN, ...ORANGE]) }]);
  expect([housesOn(game, BROWN), housesOn(game, ORANGE)]).toEqual([6, 9]);
});

describe('planToRaise', () => {
  const deeds = { ...held(ORANGE, 3), ...held([...STATIONS, BROWN[0], GREEN[0]]) };

  test('gives up the least rent, and no more than it must', () => {
    const { table } = position([{ cash: 0, deeds }]);
    expect(planToRaise(table, 0, 30)).toEqual([on('mortgage', BROWN[0])]);
    expect(planToRaise(table, 0, 150)).toEqual([on('mortgage', GREEN[0])]);
  });

  test('is empty when there is nothing to raise, or no way to', () => {
    const { table } = position([{ cash: 10, deeds }]);
    expect(planToRaise(table, 0, 10)).toEqual([]);
    expect(planToRaise(table, 0, meansOf(table, 0) + 1)).toEqual([]);
  });

  test.each(['tycoon', 'boxed', 'classic'])(
    'reaches the last pound of its means under %s rules, with odd prices',
    (rules) => {
      const game = position([{ cash: 0, deeds }], { rules });
      const { board } = game.table;
      game.table.board = {
        ...board,
        squares: board.squares.map((square) =>
          square.price ? { ...square, price: square.price + 1 } : square,
        ),
      };
      const means = meansOf(game.table, 0);
      for (const action of planToRaise(game.table, 0, means)) take(game, action);
      expect(game.table.players[0].cash).toBe(means);
    },
  );
});
