import { stuckSession, TestGame } from '../../support/test-game';

const stuckGame = (options) => new TestGame({ session: stuckSession(options) });

test('a stuck table is told so only if a person sits at it, and no clock will end it', () => {
  expect(stuckGame().view.stuck).toBe(true);
  expect(stuckGame({ seats: ['person', 'hard'] }).view.stuck).toBe(true);
  expect(stuckGame({ seats: ['hard', 'hard'] }).view.stuck).toBe(false);
  expect(stuckGame({ minutes: 30 }).view.stuck).toBe(false);
  expect(new TestGame().view.stuck).toBe(false);
});

test('counting up ends the game with its round', () => {
  const game = stuckGame().send({ type: 'FINISH' });
  expect(game.view.stuck).toBe(false);
  game.playUntil(({ finished }) => finished);
  expect([game.view.table.round, game.faults]).toEqual([40, []]);
});

test('people who play on are asked again twenty rounds later', () => {
  const game = stuckGame().send({ type: 'PLAY_ON' });
  expect(game.view.stuck).toBe(false);
  game.playUntil(({ stuck }) => stuck);
  expect(game.kept.game.table.round).toBe(60);
});

test('a trade that makes a group takes the offer away', () => {
  const bundle = (deeds) => ({ deeds, cash: 0 });
  const session = stuckSession();
  session.game.table.owners[19] = 0;
  const game = new TestGame({ session });
  expect(game.view.stuck).toBe(true);
  game.act({ type: 'offer', to: 1, give: bundle([]), get: bundle([18]) }).untilWaiting();
  expect(game.act('accept').view.stuck).toBe(false);
});
