import { PRESETS } from '@property-tycoon/engine';
import { deedsOf } from '@property-tycoon/engine/rules';
import { MAX_LOG_ENTRIES } from '../../../app/shared/log';
import { sessionOf, setupOf, TestGame } from '../../support/test-game';

const THREE = [[1, 2]];
const FINISH = { type: 'FINISH' };
const isMilestone = ({ beat }) => beat?.event.type === 'milestone';
const completing = (options) =>
  new TestGame({ position: { players: [{ deeds: { 'The Old Creek': 0 } }], dice: THREE }, ...options })
    .act('roll')
    .untilWaiting()
    .act('buy');

describe('the last round', () => {
  test.each([null, 30])(
    'that the players call, with a limit of %s minutes, says nothing of time',
    (minutes) => {
      expect(new TestGame({ minutes }).send(FINISH).lines).toEqual(['This round is the last.']);
    },
  );

  test('that the clock calls says so', () => {
    expect(new TestGame({ minutes: 1 }).wait(60_000).lines).toEqual(['Time is up. This round is the last.']);
  });

  test.each(['DICE_ANIMATION', 'MOVING', 'POPUP_DISPLAY'])(
    'is the one on show, if the last seat is being sent to jail at %s',
    (stage) => {
      const position = { rules: 'classic', players: [{}, { at: 28 }], dice: [[4, 6], ...THREE] };
      const game = new TestGame({ position })
        .act('roll')
        .untilWaiting()
        .act('end')
        .act('roll')
        .untilStage(stage);
      expect([game.view.table.round, game.kept.game.table.round]).toEqual([1, 2]);
      expect(game.send(FINISH).view.stage).toBe(stage);
      game.until(({ finished }) => finished);
      expect([game.view.table.round, game.actions, game.faults]).toEqual([
        1,
        ['roll', 'end', 'time', 'roll'],
        [],
      ]);
      expect(game.lines.filter((line) => line.startsWith('Bob'))).toEqual([
        'Bob’s turn, round 1',
        'Bob rolls 1 and 2.',
        'Bob lands on Go to Jail.',
        'Bob is sent to jail.',
      ]);
    },
  );

  test('is called when the log is full, and the rest is recorded', () => {
    const session = sessionOf({ seats: ['easy', 'easy'] });
    const log = session.log.concat(Array.from({ length: MAX_LOG_ENTRIES - 40 }, () => ({ type: 'lost' })));
    const game = new TestGame({ session: { ...session, log, cursor: log.length } });
    game.until(({ finished }) => finished);
    expect(game.kept.log.length - MAX_LOG_ENTRIES).toBeLessThan(40);
    expect(game.kept.log.at(-1).type).toMatch(/gameOver|aside/);
    expect(game.lines.filter((line) => line.includes('as long as a save can hold'))).toHaveLength(1);
  });
});

test('the log begins with the deeds that were dealt, and any handicap', () => {
  const setup = setupOf({ rules: PRESETS.family });
  setup.seats[1].startingCash = 2000;
  const { lines, view } = new TestGame({ setup });
  const names = (seat) => deedsOf(view.table, seat).map((square) => view.table.board.squares[square].name);
  expect(lines).toEqual([
    `Ann is dealt ${names(0).join(' and ')}.`,
    `Bob starts with £2,000. Bob is dealt ${names(1).join(' and ')}.`,
  ]);
});

test('a trade’s cash is told once', () => {
  const game = new TestGame({ position: { players: [{}, { deeds: { 'Rey Lane': 0 } }] } });
  const square = game.view.table.owners.indexOf(1);
  game.act({ type: 'offer', to: 1, give: { deeds: [], cash: 333 }, get: { deeds: [square], cash: 0 } });
  const told = game.lines.length;
  expect(game.act('accept').untilWaiting().lines.slice(told)).toEqual([
    'Bob accepts, and gives Rey Lane to Ann for £333.',
  ]);
});

test('a whole group is staged after its purchase, and has a line in the log', () => {
  const game = completing();
  expect(isMilestone(game.view)).toBe(false);
  expect(game.until(isMilestone).view.beat.event).toMatchObject({ kind: 'group', seat: 0, squares: [1, 3] });
  expect(game.lines.at(-1)).toBe('Ann completes the Brown group.');
});

test('a milestone follows the speed, can be skipped, and goes with a take-back', () => {
  const msAt = (speed) => completing({ speed }).until(isMilestone).view.beat.ms;
  expect(msAt('fast')).toBeLessThan(msAt('normal') / 3);
  expect(completing({ speed: 'instant' }).view.stage).toBe('DEVELOPMENT');
  expect(completing().send({ type: 'SKIP' }).view.stage).toBe('DEVELOPMENT');
  expect(completing().untilWaiting().send({ type: 'TAKE_BACK' }).lines.join()).not.toContain('completes');
});

test('only a player’s first hotel is staged', () => {
  const game = new TestGame({
    position: { players: [{ deeds: { 'The Old Creek': 5, 'Gangsters Paradise': 5 } }] },
  });
  expect(game.act({ type: 'build', square: 1 }).view.beat.event.kind).toBe('hotel');
  expect(game.untilWaiting().act({ type: 'build', square: 3 }).view.beat).toBeNull();
});

test('nor is one staged for a player who opened with a hotel', () => {
  const deeds = { 'The Old Creek': 5, 'Gangsters Paradise': 'hotel' };
  const game = new TestGame({ position: { players: [{ deeds }] } }).act({ type: 'build', square: 1 });
  expect([game.actions, game.view.beat]).toEqual([['build'], null]);
});

test('a bankrupt’s deeds are told once they have read their notice, and then the group that they complete', () => {
  const players = [
    { cash: 1, deeds: { 'The Old Creek': 'mortgaged' } },
    { deeds: { 'Gangsters Paradise': 0 } },
    {},
  ];
  const game = new TestGame({
    seats: ['person', 'person', 'person'],
    position: { rules: 'classic', players, dice: THREE },
  });
  const told = game.act('roll').untilWaiting().act('bankrupt').untilWaiting().lines.length;
  expect(
    game
      .dismiss()
      .untilWaiting()
      .lines.slice(told, told + 2),
  ).toEqual(['Ann gives up The Old Creek.', 'Bob completes the Brown group.']);
});

test('bids are not dwelt on once every person has left the auction', () => {
  const game = new TestGame({ seats: ['person', 'hard', 'hard'], position: { dice: THREE } });
  game.act('roll').untilWaiting().act('pass').untilWaiting().act('pass');
  const [updates, bids] = [game.updates.length, game.actions.length];
  game.untilStage('DEVELOPMENT');
  expect(game.actions.slice(bids)).toContain('bid');
  expect(game.updates.slice(updates).filter(({ view }) => view.beat?.event.type === 'bid')).toEqual([]);
});
