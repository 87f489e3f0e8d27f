import { TestGame } from '../../support/test-game';

const [VISIT, THREE] = [
  [4, 6],
  [1, 2],
];
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };
const rolled = (position, options = {}) =>
  new TestGame({
    autoEndTurn: true,
    hasty: true,
    speed: 'instant',
    position: { dice: [VISIT, VISIT, VISIT], ...position },
    ...options,
  }).act('roll');

describe('a turn with nothing worth doing', () => {
  test.each([
    ['instant', 1300],
    ['normal', 1300],
    ['relaxed', 2340],
  ])('ends by itself, at %s speed after %i ms', (speed, ms) => {
    const game = rolled({}, { speed }).untilWaiting();
    expect(game.wait(ms - 1).actions).toEqual(['roll']);
    expect(game.wait(1).actions).toEqual(['roll', 'end']);
  });

  test('leaves longer to take a purchase back, and then waits', () => {
    const game = rolled({ dice: [THREE] }).act('buy');
    game.wait(2799).send({ type: 'TAKE_BACK' }).act('buy');
    expect(game.wait(60_000).actions).toEqual(['roll', 'buy']);
  });

  test('can be taken back once it has ended, and does not end again', () => {
    const game = rolled({}).wait(1300).send({ type: 'TAKE_BACK' }).wait(60_000);
    expect(game.view).toMatchObject({ asking: 0, stage: 'DEVELOPMENT' });
  });

  test('has its whole wait again after a pause', () => {
    const game = rolled({}).wait(1200).send({ type: 'PAUSE' }).wait(60_000).send({ type: 'RESUME' });
    expect(game.wait(1299).actions).toEqual(['roll']);
    expect(game.wait(1).actions).toEqual(['roll', 'end']);
  });

  test.each([
    ['another person', ['person', 'person'], 1500],
    ['its own player’s next throw', ['person', 'easy'], 900],
  ])('lets no late press fall to %s', (_, seats, ms) => {
    const game = rolled({}, { seats }).wait(1300 + ms - 1);
    const taken = game.actions.length;
    expect(game.act('roll').actions).toHaveLength(taken);
    expect(game.wait(1).act('roll').actions).toHaveLength(taken + 1);
  });

  test('is kept for one turn only', () => {
    const game = rolled({}, { seats: ['person', 'easy'] }).send({ type: 'KEEP_TURN' });
    expect(game.wait(60_000).actions).toEqual(['roll']);
    expect(game.act('end').untilWaiting().act('roll').view.turnEndsInMs).toBe(1300);
  });
});

test.each([
  ['the setting is off', () => rolled({}, { autoEndTurn: false })],
  ['a house can be built', () => rolled({ players: [{ deeds: BROWN }] })],
  ['a mortgage can be repaid', () => rolled({ players: [{ deeds: { 'Rey Lane': 'mortgaged' } }] })],
  [
    'the last house within reach has been built',
    () => rolled({ players: [{ cash: 50, deeds: BROWN }] }).act({ type: 'build', square: 1 }),
  ],
  [
    'a purchase leaves one street to trade for',
    () => rolled({ dice: [THREE], players: [{}, { deeds: { 'The Old Creek': 0 } }] }).act('buy'),
  ],
  ['the game has just been opened', () => new TestGame({ autoEndTurn: true, session: rolled({}).kept })],
])('a turn waits when %s', (_, start) => {
  expect(start().wait(60_000).view).toMatchObject({ asking: 0, stage: 'DEVELOPMENT', turnEndsInMs: null });
});

test.each([
  ['an everyday rent passes', 0, false],
  ['a huge one waits', 'hotel', true],
])('%s', (_, built, held) => {
  const players = [{}, { deeds: { 'The Old Creek': built, 'Gangsters Paradise': built } }];
  const game = rolled({ dice: [THREE], players }, { speed: 'normal' }).untilStage('POPUP_DISPLAY');
  expect(game.view.beat.held).toBe(held);
});

describe('skipping the first lap', () => {
  const start = (seed, seats = ['person', 'normal', 'normal']) =>
    new TestGame({ seats, seed }).untilWaiting();

  test.each([1, 2, 3, 4, 5, 6])(
    'takes no time, stops at a choice or past Go, and changes no move: seed %i',
    (seed) => {
      const game = start(seed);
      const began = game.timers.now();
      const { table } = game.send({ type: 'SKIP_LAP' }).untilWaiting().view;
      expect(table.players[0].lapped || !['roll', 'end'].includes(table.decision.kind)).toBe(true);
      expect([game.timers.now(), game.faults]).toEqual([began, []]);
      const byHand = start(seed);
      byHand.playUntil(() => byHand.actions.length >= game.actions.length);
      expect(byHand.kept.game).toEqual(game.kept.game);
    },
  );

  test('can be stopped', () => {
    const game = start(1).send({ type: 'SKIP_LAP' }).send({ type: 'STOP_SKIPPING' }).wait(60_000);
    expect(game.view).toMatchObject({ asking: 0, table: { round: 1 } });
  });

  test('is not for a game with another person in it', () => {
    expect(start(1, ['person', 'person']).send({ type: 'SKIP_LAP' }).wait(60_000).actions).toEqual([]);
  });
});

test('one throw sets a lone person’s first lap going, and it stops once they can buy', () => {
  const game = new TestGame({ seats: ['normal', 'person'], seed: 3, autoEndTurn: true }).untilWaiting();
  expect(game.view).toMatchObject({ asking: 1, table: { round: 1 } });
  const dismiss = ({ beat, prompt }) => beat?.held && { type: 'DISMISS', prompt };
  game.act('roll').until(({ asking }) => asking !== null, dismiss);
  expect([game.view.table.players[1].lapped, game.faults]).toEqual([true, []]);
});

test('the first lap is brisk, asks for no End turn, and is the same game', () => {
  const lap = (autoEndTurn) =>
    new TestGame({ seats: ['person', 'normal', 'normal'], seed: 3, autoEndTurn })
      .playUntil(({ table }) => table.round === 4)
      .record.slice(0, 15)
      .map(({ events }) => events);
  const game = new TestGame({ seats: ['person', 'easy'], seed: 3, autoEndTurn: true });
  game.playUntil(({ table, asking, stage }) => {
    expect(asking !== null && stage === 'DEVELOPMENT').toBe(false);
    return table.round === 3;
  });
  expect(game.timers.now()).toBeLessThan(5000);
  expect(lap(true)).toEqual(lap(false));
});
