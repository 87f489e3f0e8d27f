import { evaluate } from '@property-tycoon/engine/analysis';
import { copyGame, copyTable } from '@property-tycoon/engine/rules';
import { oddMatch, playWatched } from './odd-matches';
import { at, BROWN, DEEP_BLUE, held, offerToBob, ORANGE, position, RED, take } from './table';

const chances = (...setting) => evaluate(position(...setting).table);
const after = (start, ...actions) => {
  const game = copyGame(start);
  for (const action of actions) take(game, action);
  return game;
};
const annsChance = (game) => evaluate(game.table)[0];

test('gives chances that add up to one at every decision of odd games, and leaves the table alone', () => {
  const kinds = new Set();
  const faults = [];
  for (let seed = 1; seed <= 12; seed++) {
    const match = oddMatch(seed);
    playWatched({ ...match, levels: match.levels.map(() => 'normal'), maxRounds: 25 }, ({ table }) => {
      const before = kinds.has(table.decision.kind) ? undefined : copyTable(table);
      const figures = evaluate(table);
      const isSound =
        Math.abs(figures.reduce((sum, chance) => sum + chance) - 1) < 1e-9 &&
        figures.every((chance) => chance >= 0) &&
        table.departed.every((seat) => figures[seat] === 0);
      if (!isSound) faults.push({ seed, figures, decision: table.decision });
      if (before) expect(table).toEqual(before);
      kinds.add(table.decision.kind);
    });
  }
  expect(faults).toEqual([]);
  expect([...kinds].sort()).toEqual(['bid', 'buy', 'choice', 'debt', 'end', 'jail', 'over', 'roll', 'trade']);
});

test('is exact for a finished game, and shares a tie', () => {
  expect(chances([], { decision: { kind: 'over', seat: null, winners: [1, 3] } })).toEqual([0, 0.5, 0, 0.5]);
});

test('rates a new game as nearly even', () => {
  for (const chance of chances([])) expect(Math.abs(chance - 0.25)).toBeLessThan(0.05);
});

test('rates a strong group above a weak one, and more cash above less', () => {
  const [ann, bob, cat] = chances([{ deeds: held(ORANGE) }, { deeds: held(BROWN) }]);
  expect(ann).toBeGreaterThan(bob);
  expect(bob).toBeGreaterThan(cat);
  const byCash = [0, 200, 500, 1000, 2000, 4000].map(
    (cash) => chances([{ cash, deeds: held(ORANGE) }, { deeds: held(RED) }])[0],
  );
  expect(byCash).toEqual(byCash.toSorted((one, other) => one - other));
});

test('knows that a token just short of hotels is worse off than one just past them', () => {
  const from = (square) =>
    chances([
      { at: square, cash: 700, deeds: held(BROWN, 3) },
      { cash: 300, deeds: held(ORANGE, 'hotel') },
    ])[0];
  expect(from(at(ORANGE[0]) - 5)).toBeLessThan(from(at(ORANGE[2]) + 2));
});

test('goes by worth in the last round, and by rents when there is no end in sight', () => {
  const players = [{ cash: 3000 }, { cash: 200, deeds: held(ORANGE, 3) }];
  expect(chances(players)[1]).toBeGreaterThan(chances(players)[0]);
  expect(chances(players, { actions: ['time'] })[0]).toBeGreaterThan(0.85);
  expect(chances(players, { rules: { roundLimit: 1 } })[0]).toBeGreaterThan(0.85);
});

describe('an open question counts as answered well:', () => {
  const owing = (amount) => ({
    decision: { kind: 'debt', charge: { from: 0, to: 1, amount, reason: 'rent', square: at(RED[0]) } },
  });
  const debtor = [{ cash: 100, deeds: held(DEEP_BLUE) }, { deeds: held(RED) }];

  test('a debt is paid, or ruins the debtor', () => {
    const [small, large, ruinous] = [110, 450, 600].map((amount) => chances(debtor, owing(amount))[0]);
    expect(small).toBeGreaterThan(large);
    expect(large).toBeGreaterThan(0);
    expect(ruinous).toBe(0);
  });

  test('a deed on offer is bought if that is best', () => {
    const game = position([{ at: at(ORANGE[2]) + 1, deeds: held(ORANGE.slice(1)) }], {
      decision: { kind: 'buy', square: at(ORANGE[0]) },
    });
    expect(annsChance(game)).toBe(annsChance(after(game, { type: 'buy' })));
    expect(annsChance(after(game, { type: 'pass' }))).toBeLessThan(annsChance(game));
  });

  test('in an auction, dropping out early and bidding wildly both cost', () => {
    const auction = { square: at(ORANGE[0]), bidders: [0, 1], highBid: 100, highBidder: 1 };
    const game = position([{ deeds: held(ORANGE.slice(1)) }], { decision: { kind: 'bid', auction } });
    const cost = (action) => annsChance(game) - annsChance(after(game, action));
    expect(Math.abs(cost({ type: 'bid', amount: 110 }))).toBeLessThan(0.01);
    expect(cost({ type: 'pass' })).toBeGreaterThan(0.03);
    expect(cost({ type: 'bid', amount: 1500 })).toBeGreaterThan(0.03);
  });

  test('a foolish offer is taken, and a greedy one is not', () => {
    const game = position([{ deeds: held([ORANGE[0]]) }, { deeds: held(ORANGE.slice(1)) }]);
    const gift = after(game, offerToBob([ORANGE[0]], []));
    expect(evaluate(gift.table)).toEqual(evaluate(after(gift, { type: 'accept' }).table));
    expect(annsChance(after(game, offerToBob([], ORANGE.slice(1))))).toBe(annsChance(game));
  });
});
