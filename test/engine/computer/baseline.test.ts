import {
  actionsOf,
  at,
  BLUE,
  BROWN,
  GREEN,
  held,
  moveOf,
  offerToBob,
  ORANGE,
  playOut,
  position,
  RED,
  STATIONS,
  take,
} from './table';

const act = (game) => moveOf('baseline', game).action;
const END = { decision: { kind: 'end' } };
const on = (type, name) => ({ type, square: at(name) });

test.each([
  [380, 'buy'],
  [379, 'pass'],
])('with £%i on a £180 street it answers %s', (cash, type) => {
  expect(act(position([{ cash }], { decision: { kind: 'buy', square: at(ORANGE[0]) } }))).toEqual({ type });
});

test.each([
  ['list price', {}, 200],
  ['half as much again to complete a group', { deeds: held(ORANGE.slice(0, 2)) }, 300],
  ['what leaves it £200', { cash: 350 }, 150],
])('it bids the least allowed, up to %s', (_, ann, most) => {
  const after = (highBid) =>
    act(
      position([ann], {
        decision: {
          kind: 'bid',
          auction: { square: at(ORANGE[2]), bidders: [0, 1], highBid, highBidder: 1 },
        },
      }),
    );
  expect(after(100)).toEqual({ type: 'bid', amount: 110 });
  expect(after(most - 10)).toEqual({ type: 'bid', amount: most });
  expect(after(most - 9)).toEqual({ type: 'pass' });
});

test('it unmortgages, then builds evenly, dearest group first, down to £200', () => {
  const game = position(
    [{ cash: 810, deeds: { ...held([...BROWN, ...RED]), [STATIONS[0]]: 'mortgaged' } }],
    END,
  );
  expect(actionsOf(playOut('baseline', game))).toEqual([
    on('unmortgage', STATIONS[0]),
    ...RED.toReversed().map((name) => on('build', name)),
    on('build', BROWN[1]),
    { type: 'end' },
  ]);
  expect(game.table.players[0].cash).toBe(200);
});

test.each([
  [{ jailCards: ['potLuck'] }, 'card'],
  [{ cash: 50 }, 'pay'],
  [{ cash: 49 }, 'stay'],
])('in jail with %j it answers %s', (ann, type) => {
  expect(act(position([{ at: 28, ...ann }], { dice: [[1, 2]], actions: ['roll'] }))).toEqual({ type });
});

test('for a debt it mortgages its cheapest odd deeds, then its groups, and sells buildings last', () => {
  const deeds = { ...held([GREEN[0], STATIONS[0], ...BROWN]), ...held(BLUE, 1) };
  const charge = { from: 0, to: 1, amount: 330, reason: 'rent', square: 5 };
  const game = position([{ cash: 0, deeds }], { decision: { kind: 'debt', charge } });
  expect(actionsOf(playOut('baseline', game))).toEqual([
    ...[STATIONS[0], GREEN[0], ...BROWN].map((name) => on('mortgage', name)),
    on('unbuild', BLUE[0]),
    { type: 'pay' },
  ]);
});

test('once a turn it offers a swap that completes a group for both, with the difference in cash', () => {
  const game = position(
    [{ deeds: held([RED[0], RED[1], BLUE[0]]) }, { deeds: held([RED[2], BLUE[1], BLUE[2]]) }],
    END,
  );
  expect(actionsOf(playOut('baseline', game))).toEqual([
    offerToBob([BLUE[0], 140], [RED[2]]),
    { type: 'end' },
  ]);
});

test.each([
  ['list value', { deeds: {} }, [], 200],
  ['list value, with a mortgaged deed at half', { deeds: held([GREEN[0]], 'mortgaged') }, [GREEN[0]], 50],
  ['three times that if only the other side completes a group', { deeds: held(ORANGE.slice(0, 2)) }, [], 600],
  ['list value if both do', { deeds: held([ORANGE[0], ORANGE[1], BROWN[0]]) }, [BROWN[0]], 140],
])('it accepts %s, and not a pound less', (_, ann, deeds, cash) => {
  const answerTo = (amount) => {
    const game = position([ann, { deeds: held([ORANGE[2], BROWN[1]]) }]);
    take(game, offerToBob([...deeds, amount], [ORANGE[2]]));
    return act(game).type;
  };
  expect([answerTo(cash), answerTo(cash - 1)]).toEqual(['accept', 'reject']);
});

test('no trade takes its last £200', () => {
  const game = position([{ deeds: held([GREEN[0]]) }, { cash: 300 }]);
  take(game, offerToBob([GREEN[0]], [101]));
  expect(act(game)).toEqual({ type: 'reject' });
});
