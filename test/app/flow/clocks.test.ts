import { GameClock } from '../../../app/flow/clock';
import { wakingTimers } from '../../../app/flow/timers';
import { ManualTimers } from '../../support/manual-timers';
import { TestGame } from '../../support/test-game';
import { STAGES } from './stages';

const HOUR = 3_600_000;
const position = { players: [{ deeds: { 'Hove Station': 0 } }], dice: [[1, 2]] };
const atTimedBuy = (options) =>
  new TestGame({ position, decisionSeconds: 15, ...options }).act('roll').untilWaiting();

describe('the decision timer', () => {
  test('passes when it runs out, and starts afresh for each bidder', () => {
    const game = atTimedBuy().wait(14_999);
    expect(game.view).toMatchObject({ stage: 'BUY', decisionMsLeft: 1 });
    expect(game.wait(1).untilWaiting().view).toMatchObject({ asking: 1, decisionMsLeft: 15_000 });
    expect(game.wait(HOUR).actions).toEqual(['roll', 'pass', 'pass', 'pass']);
    expect(game.view).toMatchObject({ stage: 'DEVELOPMENT', decisionMsLeft: null });
  });

  test('is neither stopped nor restarted by work on the estate', () => {
    const game = atTimedBuy().wait(10_000).act({ type: 'mortgage', square: 15 });
    expect(game.view.decisionMsLeft).toBe(5000);
    expect(game.wait(5000).actions).toEqual(['roll', 'mortgage', 'pass']);
  });

  test('never passes when it is off', () => {
    expect(atTimedBuy({ decisionSeconds: 0 }).wait(HOUR).view.stage).toBe('BUY');
  });
});

describe('a pause', () => {
  test('stops the decision timer and the game clock, which go on from where they were', () => {
    const game = atTimedBuy({ minutes: 1 }).wait(5000).send({ type: 'PAUSE' });
    const paused = game.view;
    expect(game.wait(HOUR).view).toEqual(paused);
    expect(game.send({ type: 'RESUME' }).wait(9999).view).toMatchObject({
      decisionMsLeft: 1,
      gameMsLeft: paused.gameMsLeft - 9999,
    });
    expect(game.wait(1).actions).toEqual(['roll', 'pass']);
  });

  test.each(['DICE_ANIMATION', 'MOVING', 'CARD_DRAW', 'BANKRUPT'])(
    'holds %s, even if the speed is changed',
    (stage) => {
      const game = STAGES[stage].reach().send({ type: 'PAUSE' });
      game.running.prefer({ speed: 'instant', offersMuted: false });
      expect(game.wait(HOUR).view.stage).toBe(stage);
      expect(game.send({ type: 'RESUME' }).view.stage).not.toBe(stage);
    },
  );

  test("holds a computer's thought", () => {
    const game = new TestGame({ seats: ['easy', 'easy'] }).send({ type: 'PAUSE' }).wait(HOUR);
    expect([game.actions, game.timers.pending.size]).toEqual([[], 0]);
  });

  test('can be had while the last moves are still being shown', () => {
    expect(new TestGame().act('retire').send({ type: 'PAUSE' }).wait(HOUR).view.stage).toBe('BANKRUPT');
  });
});

describe('the abridged game', () => {
  test('finishes the round in which time runs out, and the richest wins', () => {
    const dice = [
      [4, 6],
      [4, 6],
    ];
    const game = new TestGame({ minutes: 1, position: { players: [{}, { cash: 2000 }], dice } });
    expect(game.wait(59_999).view.table.timeUp).toBe(false);
    const { prompt } = game.view;
    expect(game.wait(1).view).toMatchObject({ asking: 0, prompt, table: { timeUp: true } });
    game.playUntil(({ finished }) => finished);
    expect(game.actions).toEqual(['time', 'roll', 'end', 'roll', 'end']);
    expect(game.view.table.decision.winners).toEqual([1]);
  });

  test.each([50, 300, 700])('goes on when time runs out %i ms into a computer’s turn', (ms) => {
    const game = new TestGame({ seats: ['person', 'normal'], minutes: 1, position: { dice: [[4, 6]] } });
    game.act('roll').untilWaiting();
    game.wait(game.view.gameMsLeft - ms).act('end');
    game.playUntil(({ finished }) => finished);
    expect(game.actions.filter((type) => type === 'time')).toHaveLength(1);
    expect([game.view.table.round, game.faults]).toEqual([1, []]);
  });

  test('does not restart an open decision timer', () => {
    const game = new TestGame({ position, decisionSeconds: 15, minutes: 1 }).wait(50_000);
    game.act('roll').untilWaiting().wait(15_000);
    expect(game.actions).toEqual(['roll', 'time', 'pass']);
  });

  test('calls no time on a game that is already won', () => {
    const game = new TestGame({ minutes: 1 }).wait(59_900).act('retire').wait(HOUR);
    expect([game.view.stage, game.actions, game.faults]).toEqual(['GAME_OVER', ['retire'], []]);
  });
});

test('a sleep that nobody announced costs the game three seconds at most', () => {
  const system = new ManualTimers();
  const clock = new GameClock(wakingTimers(system), 0);
  const ring = jest.fn();
  clock.setTimeout(ring, 15_000);
  system.advance(5000);
  system.time += HOUR;
  system.advance(0);
  expect([clock.now(), ring.mock.calls.length]).toEqual([8000, 0]);
  system.advance(7000);
  expect([clock.now(), ring.mock.calls.length]).toEqual([15_000, 1]);
});
