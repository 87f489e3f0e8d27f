import { TestGame } from '../../support/test-game';

const TAKE_BACK = { type: 'TAKE_BACK' };
const BROWN = { 'The Old Creek': 0, 'Gangsters Paradise': 0 };
const atBuy = (options) =>
  new TestGame({ position: { dice: [[1, 2]] }, ...options }).act('roll').untilWaiting();
const state = ({ running: { session }, log, actions }) =>
  structuredClone([session.game, session.log, log, actions]);

test.each(['normal', 'instant'])(
  'returns to each decision in turn, with the log and the record, at %s speed',
  (speed) => {
    const game = atBuy({ speed });
    const before = [];
    for (const action of ['pass', { type: 'bid', amount: 40 }, 'pass', 'end']) {
      before.push(state(game));
      game.act(action).untilWaiting();
    }
    for (const earlier of before.reverse()) expect(state(game.send(TAKE_BACK))).toEqual(earlier);
    expect(game.view).toMatchObject({
      stage: 'BUY',
      asking: 0,
      takeBack: null,
      news: { kind: 'tookBack', seat: 0 },
    });
  },
);

test('works while what followed is still being shown, and undoes the computers’ replies', () => {
  const game = atBuy({ seats: ['person', 'hard', 'normal'] });
  const before = state(game);
  game.act('pass').until(() => game.actions.includes('bid'));
  expect(state(game.send(TAKE_BACK))).toEqual(before);
});

test.each([
  ['a throw', () => atBuy().act('buy').untilWaiting().act('end').untilWaiting().act('roll')],
  [
    'a computer’s throw',
    () =>
      atBuy({ seats: ['person', 'easy'] })
        .act('buy')
        .untilWaiting()
        .act('end')
        .untilStage('MOVING'),
  ],
  [
    'a card',
    () =>
      new TestGame({ position: { players: [{ at: 15 }], dice: [[1, 2]], decks: { potLuck: [11] } } })
        .act('roll')
        .untilWaiting()
        .act('draw'),
  ],
  ['the end of the game', () => new TestGame().act('retire').until(({ finished }) => finished)],
  ['anything, if it was turned off', () => atBuy({ takeBacks: false }).act('buy')],
])('is not possible after %s', (_, reach) => {
  const game = reach();
  const before = state(game);
  expect([game.view.takeBack, state(game.send(TAKE_BACK))]).toEqual([null, before]);
});

test('never changes the dice to come', () => {
  const nextRoll = (meddle) => {
    const game = new TestGame({ position: { players: [{ deeds: BROWN }] }, seed: 5 });
    meddle(game);
    return game.act('roll').running.session.game;
  };
  expect(nextRoll((game) => game.act({ type: 'build', square: 1 }).send(TAKE_BACK))).toEqual(
    nextRoll(() => {}),
  );
});

test('leaves a computer with its memory of the offer, and no happier for a deal that is undone', () => {
  const players = [{ deeds: { 'The Old Creek': 0 } }, { deeds: { 'Gangsters Paradise': 0 } }];
  const game = new TestGame({ seats: ['person', 'normal'], position: { players } });
  game
    .act({ type: 'offer', to: 1, give: { deeds: [1], cash: 0 }, get: { deeds: [], cash: 1 } })
    .untilWaiting();
  const after = game.running.session.minds[1];
  expect([game.view.table.owners[1], after.spirits > 0]).toEqual([1, true]);
  expect(game.send(TAKE_BACK).running.session.minds[1]).toEqual({ ...after, spirits: 0 });
  expect(game.view.table.owners[1]).toBe(0);
});

test('does not take back the calling of time', () => {
  const game = atBuy().act('buy').untilWaiting().send({ type: 'FINISH' }).send(TAKE_BACK);
  expect([game.actions, game.view.stage, game.view.table.timeUp]).toEqual([['roll', 'time'], 'BUY', true]);
  expect(game.log).toEqual(game.kept.log);
});

test('takes back "bid for me" as one decision', () => {
  const game = atBuy({ seats: ['person', 'hard'] })
    .act('pass')
    .untilWaiting();
  const before = state(game);
  game.send({ type: 'BID_UP_TO', prompt: game.view.prompt, limit: 300 }).untilWaiting();
  expect([state(game.send(TAKE_BACK)), game.view.bidLimits]).toEqual([before, [null, null]]);
});
