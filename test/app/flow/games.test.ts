import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { gameMachine } from '../../../app/flow/machine';
import { sensibleIntent, TestGame } from '../../support/test-game';

const isOver = ({ stage }) => stage === 'GAME_OVER';
const POOR = { ...PRESETS.classic, startingCash: 400, dealtDeeds: 4 };

function idsUnder(node) {
  return [node.id, ...Object.values(node.states).flatMap(idsUnder)];
}

describe('whole games of people and computers', () => {
  const entered = new Set();
  const misasked = [];
  const games = [];

  function onView({ asking, setup, table, beat }, { running }) {
    if (asking === null) return;
    const isTheirs = asking === running.session.game.table.decision.seat && asking === table.decision.seat;
    if (!isTheirs || beat || setup.seats[asking].playedBy !== 'person') misasked.push(table.decision);
  }

  function watch(game) {
    game.running['actor'].system.inspect(({ snapshot }) =>
      snapshot?._nodes.forEach(({ id }) => entered.add(id)),
    );
    return game;
  }

  beforeAll(() => {
    const players = [{ cash: 1 }, { deeds: { 'Gangsters Paradise': 0 } }, { deeds: { 'Ibis Close': 0 } }];
    const offer = (to, deed) => ({
      type: 'offer',
      to,
      give: { deeds: [], cash: 1 },
      get: { deeds: [deed], cash: 0 },
    });
    const pauper = watch(
      new TestGame({ seats: ['person', 'person', 'easy'], position: { players, dice: [[1, 2]] } }),
    );
    pauper.act(offer(1, 3)).act('reject').act(offer(2, 34));
    pauper.playUntil(({ stage }) => stage === 'BANKRUPT');

    const isMissed = (id) => !entered.has(id);
    // How many games it takes depends on how the computers play.
    for (let seed = 1; seed <= 20 && idsUnder(gameMachine.root).some(isMissed); seed++) {
      const seats = ['person', 'normal', 'person', 'easy'];
      const game = watch(new TestGame({ seats, seed, rules: POOR, minutes: 3, onView }));
      game.send({ type: 'PAUSE' }).send({ type: 'RESUME' });
      game.until(isOver, (view) =>
        view.stage === 'AUCTION' && view.asking === 0
          ? { type: 'BID_UP_TO', prompt: view.prompt, limit: 100 }
          : sensibleIntent(view),
      );
      games.push(game);
    }
  });

  test('reach every state of the machine', () => {
    expect(idsUnder(gameMachine.root).filter((id) => !entered.has(id))).toEqual([]);
  });

  test("never ask a person a computer's question, or one not yet shown", () => {
    expect(misasked).toEqual([]);
  });

  test('show every event once and in order, with no fault', () => {
    for (const { log, entries, faults } of games) {
      expect(log).toEqual(entries.flatMap(({ events }) => events));
      expect(faults).toEqual([]);
    }
  });

  test('keep the seed and the dice to come from the window until the end', () => {
    const views = games[0].updates.map(({ view }) => view);
    expect(views.filter(({ seed }) => seed !== null).map(({ stage }) => stage)).toEqual(['GAME_OVER']);
    expect(JSON.stringify(views[0])).not.toMatch(/random|scriptedDice/);
  });

  test('leave no timer running at the end', () => {
    expect(games.flatMap(({ timers }) => [...timers.pending])).toEqual([]);
  });
});

describe('computers alone', () => {
  const options = { seats: ['easy', 'normal', 'normal'], rules: { ...POOR, startingCash: 100 }, seed: 4 };

  test('need no intent, and play the same game at every speed', () => {
    const [slow, quick] = ['relaxed', 'instant'].map((speed) =>
      new TestGame({ ...options, speed }).until((view) => isOver(view) || view.table.round > 25),
    );
    expect(slow.entries.length).toBeGreaterThan(50);
    quick.running.keep();
    expect(quick.actions.slice(0, slow.entries.length)).toEqual(slow.actions);
    expect(quick.view.table).toEqual(slow.running.session.game.table);
    expect(slow.updates.some(({ view }) => view.asking !== null || view.beat?.held)).toBe(false);
  });

  test('go on after an action that leaves nothing to show', () => {
    const free = {
      text: 'Pay nothing, or draw.',
      effect: { kind: 'fineOrDraw', amount: 0, deck: 'potLuck' },
    };
    const harsh = { text: 'Pay dearly.', effect: { kind: 'pay', amount: 900 } };
    const decks = {
      opportunity: STANDARD_BOARD.decks.opportunity.map(() => free),
      potLuck: STANDARD_BOARD.decks.potLuck.map(() => harsh),
    };
    const position = { players: [{ at: 5 }], dice: [[1, 2]] };
    const game = new TestGame({
      seats: ['normal', 'person'],
      position,
      board: { ...STANDARD_BOARD, decks },
    });
    expect(game.untilWaiting().entries[1]).toMatchObject({ action: { type: 'pay' }, events: [] });
    expect(game.view).toMatchObject({ stage: 'ROLL', asking: 1 });
  });
});

test.each([
  ['normal', 2500],
  ['fast', 800],
])('a plain computer turn at %s speed takes at most %i ms', (speed, most) => {
  const rolls = [2, 3, 4, 5, 6].flatMap((high) => [[[1, high]], [[high - 1, 6]]]);
  const owned = { deeds: { 'Skywalker Drive': 0, 'Granger Drive': 0, 'Potter Avenue': 0 } };
  const turns = [{}, owned].flatMap((rival) =>
    [1, 39].flatMap((at) =>
      rolls.map((dice) => {
        const position = { rules: { trading: false }, players: [{ at }, rival], dice };
        return new TestGame({ seats: ['normal', 'person'], speed, position }).untilWaiting();
      }),
    ),
  );
  const plain = turns.filter(
    ({ log }) => !log.some(({ type }) => type === 'cardDrawn' || type === 'declined'),
  );
  expect(plain.length).toBeGreaterThan(25);
  expect(Math.max(...plain.map(({ timers }) => timers.time))).toBeLessThanOrEqual(most);
});

test('a cheer lifts a computer at once, unless moods are off', () => {
  const cheer = { type: 'REACT', seat: 1, gesture: 'cheer' };
  expect(new TestGame({ seats: ['person', 'easy'] }).act('roll').send(cheer).view.moods).toEqual([
    null,
    'happy',
  ]);
  expect(new TestGame({ seats: ['person', 'easy'], moods: false }).send(cheer).view.moods).toEqual([
    null,
    null,
  ]);
});
