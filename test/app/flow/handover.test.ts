import { TestGame } from '../../support/test-game';

const VISIT = [4, 6];
const hasty = (options) => new TestGame({ hasty: true, speed: 'instant', ...options });
const afterAnnsTurn = (options) =>
  hasty({ position: { dice: [VISIT, VISIT, VISIT] }, ...options })
    .act('roll')
    .act('end');

describe('when the question passes to another person', () => {
  test.each([
    ['at once', ['person', 'person']],
    ['by way of a computer', ['person', 'easy', 'person']],
  ])('%s, no answer is taken for a moment', (_, seats) => {
    const game = afterAnnsTurn({ seats }).untilWaiting();
    const taken = game.actions.length;
    expect(game.view).toMatchObject({ asking: seats.length - 1, handoverMs: 900 });
    expect(game.wait(899).act('roll').actions).toHaveLength(taken);
    expect(game.wait(1).act('roll').actions).toHaveLength(taken + 1);
  });

  test('nor for as long as the pressing goes on', () => {
    const game = afterAnnsTurn();
    for (let press = 0; press < 20; press++) game.wait(250).send({ type: 'SKIP' }).act('roll');
    expect(game.actions).toEqual(['roll', 'end']);
    expect(game.wait(350).act('roll').actions).toEqual(['roll', 'end', 'roll']);
  });

  test('their timer starts only when they can answer', () => {
    const game = hasty({ position: { dice: [[1, 2]] }, decisionSeconds: 15 })
      .act('roll')
      .act('pass');
    expect(game.view.decisionMsLeft).toBeNull();
    expect(game.wait(900).view.decisionMsLeft).toBe(15_000);
  });
});

describe('a take-back hands the question over too', () => {
  const RENT = { players: [{}, { deeds: { 'Gangsters Paradise': 0 } }] };
  const [street, cash] = [{ deeds: [3], cash: 0 }, (sum) => ({ deeds: [], cash: sum })];
  const offer = { type: 'offer', to: 1, give: cash(90), get: street };
  const counter = { type: 'offer', to: 0, give: street, get: cash(200) };

  test.each([
    ['a counter-offer', RENT, [offer, counter], 'accept'],
    ['a bid', { dice: [[1, 2]] }, ['roll', 'pass', { type: 'bid', amount: 40 }], 'pass'],
    ['the end of a turn', { dice: [VISIT] }, ['roll', 'end'], 'end'],
  ])('after %s', (_, position, actions, late) => {
    for (const speed of ['instant', 'normal']) {
      const game = hasty({ position, speed });
      for (const action of actions) game.untilWaiting().wait(900).act(action);
      const taken = game.send({ type: 'TAKE_BACK' }).actions;
      expect(game.wait(500).act(late).actions).toEqual(taken);
      expect(game.wait(400).act(late).actions).toEqual([...taken, late]);
    }
  });
});

test('one person among computers never waits', () => {
  expect(afterAnnsTurn({ seats: ['person', 'easy'] }).untilWaiting().view.handoverMs).toBeNull();
});

test.each([
  ['the next person', ['person', 'person']],
  ['the same person', ['person', 'easy']],
])('after a time-out, a click two seconds late does not bid for %s', (_, seats) => {
  const game = hasty({ seats, position: { dice: [[1, 2]] }, decisionSeconds: 15 })
    .act('roll')
    .wait(17_000);
  expect(game.view).toMatchObject({ stage: 'AUCTION', news: { kind: 'timedOut', seat: 0 } });
  expect(game.log).toContainEqual({ type: 'declined', seat: 0, square: 3, timedOut: true });
  const taken = game.actions.length;
  game.act({ type: 'bid', amount: 500 }).send({ type: 'BID_UP_TO', prompt: game.view.prompt, limit: 500 });
  expect([game.actions.length, game.view.bidLimits]).toEqual([taken, [null, null]]);
  expect(game.wait(1000).act({ type: 'bid', amount: 500 }).untilWaiting().actions.at(taken)).toBe('bid');
});
