import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { TestGame } from '../../support/test-game';

const isOver = ({ finished }) => finished;
const POOR = { ...PRESETS.classic, startingCash: 400, dealtDeeds: 4 };

describe('computers alone', () => {
  const options = { seats: ['easy', 'normal', 'normal'], rules: { ...POOR, startingCash: 100 }, seed: 4 };

  test('need no intent, and play the same game at every speed', () => {
    const [slow, quick] = ['relaxed', 'instant'].map((speed) =>
      new TestGame({ ...options, speed }).until((view) => isOver(view) || view.table.round > 25),
    );
    expect(slow.record.length).toBeGreaterThan(50);
    quick.running.keep();
    expect(quick.actions.slice(0, slow.record.length)).toEqual(slow.actions);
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
    expect(game.untilWaiting().record[1]).toMatchObject({ action: { type: 'pay' }, events: [] });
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
