import { seatChangesIn } from '../../../app/shared/seat-changes';
import { TestGame } from '../../support/test-game';

const sit = (game, seat, name, playedBy) =>
  game.send({ type: 'CHANGE_SEAT', seat, occupant: { name, playedBy } });
const RENT = { players: [{}, { deeds: { 'Gangsters Paradise': 0 } }], dice: [[1, 2]] };

test.each([
  ['a question', (game) => game],
  ['a throw', (game) => game.act('roll')],
  ['a rent that waits to be read', (game) => game.act('roll').untilWaiting()],
  ['a pause', (game) => game.send({ type: 'PAUSE' })],
])('a computer takes a person’s seat in the middle of %s', (_, reach) => {
  const game = sit(reach(new TestGame({ position: RENT })), 0, 'Ann', 'hard').send({ type: 'RESUME' });
  expect(game.untilWaiting().view).toMatchObject({ asking: 1, stage: 'ROLL' });
  expect([game.running.session.minds[0].level, game.faults]).toEqual(['hard', []]);
});

test('a late-comer takes over a computer in the middle of its thought', () => {
  const game = sit(new TestGame({ seats: ['easy', 'person'] }), 0, ' Gran ', 'person').wait(60_000);
  expect([game.actions, game.view.asking, game.view.moods]).toEqual([[], 0, [null, null]]);
  expect(game.view.table.players[0].name).toBe('Gran');
  expect(seatChangesIn(game.log)).toEqual([
    {
      type: 'seated',
      round: 1,
      seat: 0,
      before: { name: 'Ann', playedBy: 'easy' },
      after: { name: 'Gran', playedBy: 'person' },
    },
  ]);
});

test('a computer keeps its mood when its level changes', () => {
  const game = new TestGame({ seats: ['person', 'easy'] }).send({ type: 'REACT', seat: 1, gesture: 'taunt' });
  const before = game.running.session.minds[1];
  expect(sit(game, 1, 'Bob', 'hard').running.session.minds[1]).toEqual({ ...before, level: 'hard' });
});

test.each([
  ['a name that is taken', 0, 'BOB'],
  ['no name', 0, ' '],
  ['a long name', 0, 'x'.repeat(17)],
  ['a seat that does not exist', 2, 'Cy'],
])('nobody sits with %s', (_, seat, name) => {
  expect(seatChangesIn(sit(new TestGame(), seat, name, 'person').log)).toEqual([]);
});

test.each([
  [{ name: 'Bob', playedBy: 'easy', character: 'pip' }, 'Bob now plays in the style of Pip.'],
  [{ name: 'Pip', playedBy: 'easy', character: 'pip' }, 'Pip takes over from Bob.'],
  [
    { name: 'Bob', playedBy: 'hard', character: 'pip' },
    'Bob now plays at the Hard level. Bob now plays in the style of Pip.',
  ],
])('the log tells of %j at once, in the middle of a move', (occupant, line) => {
  const game = new TestGame({ seats: ['person', 'easy'] }).act('roll');
  expect(game.send({ type: 'CHANGE_SEAT', seat: 1, occupant }).lines.at(-1)).toBe(line);
});

test('a new name outlasts a take-back', () => {
  const game = new TestGame({ position: { dice: [[1, 2]] } }).act('roll').untilWaiting().act('buy');
  sit(game, 0, 'Annie', 'person').send({ type: 'TAKE_BACK' });
  expect([game.view.stage, game.view.table.players[0].name]).toEqual(['BUY', 'Annie']);
});

test('"Finish now" plays out the round of a game that has no clock', () => {
  const position = {
    players: [{}, { cash: 2000 }],
    dice: [
      [4, 6],
      [4, 6],
    ],
  };
  const game = new TestGame({ position }).send({ type: 'FINISH' }).send({ type: 'FINISH' });
  expect(game.playUntil(({ finished }) => finished).actions).toEqual(['time', 'roll', 'end', 'roll', 'end']);
  expect(game.view.table.decision.winners).toEqual([1]);
});
