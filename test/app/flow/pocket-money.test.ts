import { createGame, PRESETS, step } from '@property-tycoon/engine';
import { playGame } from '@property-tycoon/engine/computer';
import { outcomeOf } from '../../../app/saves/outcome';
import { isPocketMoney, salesToPay } from '../../../app/shared/pocket-money';
import { setupSchema } from '../../../app/shared/schemas/setup';
import board from '../../../assets/boards/sandcastle-bay.json';
import { playAsChild } from '../../support/child';
import { documentOf, playedSave } from '../../support/saves';

test('a child’s game is known by its rules, which a save keeps', () => {
  expect(Object.keys(PRESETS).filter((name) => isPocketMoney(PRESETS[name]))).toEqual(['pocket']);
  expect(isPocketMoney({ ...PRESETS.pocket, targetWorth: 40, goBonus: 1 })).toBe(true);
  for (const change of [{ trading: true }, { auctions: true }, { targetWorth: 100 }, { targetWorth: 0 }])
    expect(isPocketMoney({ ...PRESETS.pocket, ...change })).toBe(false);
  const save = playedSave({ board: { ...board, name: 'Ours' }, rules: PRESETS.pocket });
  expect(isPocketMoney(setupSchema.parse(documentOf(save).setup).rules)).toBe(true);
  expect(outcomeOf({}, save.session.setup.seats, [], save.session.game.table).isPocketMoney).toBe(true);
});

test.each([[['person', 'easy']], [['person', 'person', 'easy']]])(
  'a game of %j takes about ten minutes, and tells of no sum above 99',
  (seats) => {
    const games = [1, 2, 3].map((seed) => playAsChild(seats, seed));
    const minutes = games.reduce((sum, game) => sum + game.minutes, 0) / games.length;
    expect(minutes).toBeGreaterThan(5);
    expect(minutes).toBeLessThan(13);
    expect(games.flatMap(({ game }) => game.faults)).toEqual([]);
    const lines = games.flatMap(({ game }) => game.lines);
    expect(lines.filter((line) => /\d{3}|mortgage|auction/i.test(line))).toEqual([]);
  },
);

test.each([
  [1, []],
  [3, ['unbuild']],
  [6, ['unbuild', 'unbuild', 'sell']],
])('a debt of %i is met with houses before deeds, and never by mortgage', (amount, types) => {
  let game = createGame({ board, rules: { ...PRESETS.pocket, dealtDeeds: 0 }, names: ['A', 'B'], seed: 1 });
  Object.assign(game.table.owners, { 1: 0, 15: 0 });
  game.table.buildings[1] = 2;
  game.table.players[0].cash = 1;
  const sales = salesToPay(game.table, 0, amount);
  expect(sales).toEqual(types.map((type) => ({ type, square: 1 })));
  for (const sale of sales) ({ game } = step(game, sale));
  expect(game.table.players[0].cash).toBeGreaterThanOrEqual(amount);
});

test.each(['easy', 'normal'])('%s buys and builds with small sums', (level) => {
  const reasons = new Set();
  const onEvent = (event) => reasons.add(event.reason);
  for (const seed of [1, 2, 3])
    playGame({ board, rules: PRESETS.pocket, levels: [level, level], seed, maxRounds: 30, onEvent });
  expect([...reasons]).toEqual(expect.arrayContaining(['purchase', 'build']));
});
