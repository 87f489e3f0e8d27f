import { logLines } from '../../../app/shared/log';
import { TestGame } from '../../support/test-game';

const THREE = [[1, 2]];
const kinds = ({ view }) => view.beat?.milestones.map(({ kind }) => kind) ?? [];
const told = ({ view, log }) => logLines(view.table, view, log, 0).map(({ text }) => text);
const completing = (options) =>
  new TestGame({ position: { players: [{ deeds: { 'The Old Creek': 0 } }], dice: THREE }, ...options })
    .act('roll')
    .untilWaiting()
    .act('buy');

test.each([
  [null, 'This round is the last.'],
  [30, 'Time is up. This round is the last.'],
])('with a limit of %s minutes, the log calls the last round with “%s”', (minutes, line) => {
  expect(told(new TestGame({ minutes }).send({ type: 'FINISH' }))).toContain(line);
});

test('a whole group is staged after its purchase, and has a line in the log', () => {
  const game = completing();
  expect(kinds(game)).toEqual([]);
  expect(game.until((view) => view.beat.milestones.length > 0).view.beat.milestones).toMatchObject([
    { kind: 'group', seat: 0, squares: [1, 3] },
  ]);
  expect(told(game).at(-1)).toBe('Ann completes the Brown group.');
});

test('a milestone follows the speed, can be skipped, and goes with a take-back', () => {
  const msAt = (speed) => completing({ speed }).until((view) => view.beat.milestones.length > 0).view.beat.ms;
  expect(msAt('fast')).toBeLessThan(msAt('normal') / 3);
  expect(completing({ speed: 'instant' }).view.stage).toBe('DEVELOPMENT');
  expect(completing().send({ type: 'SKIP' }).view.stage).toBe('DEVELOPMENT');
  expect(completing().send({ type: 'TAKE_BACK' }).view.milestones).toEqual([]);
});

test('only a player’s first hotel is staged', () => {
  const game = new TestGame({
    position: { players: [{ deeds: { 'The Old Creek': 5, 'Gangsters Paradise': 5 } }] },
  });
  expect(kinds(game.act({ type: 'build', square: 1 }))).toEqual(['hotel']);
  expect(game.untilWaiting().act({ type: 'build', square: 3 }).view.beat).toBeNull();
});

test('a bankrupt’s estate is staged once they have read their notice, with the group that it completes', () => {
  const players = [
    { cash: 1, deeds: { 'The Old Creek': 'mortgaged' } },
    { deeds: { 'Gangsters Paradise': 0 } },
    {},
  ];
  const game = new TestGame({
    seats: ['person', 'person', 'person'],
    position: { rules: 'classic', players, dice: THREE },
  });
  expect(kinds(game.act('roll').untilWaiting().act('bankrupt').untilWaiting())).toEqual([]);
  expect(game.dismiss().view.beat.milestones).toMatchObject([
    { kind: 'estate', squares: [1] },
    { kind: 'group', seat: 1 },
  ]);
});

test('bids are not dwelt on once every person has left the auction', () => {
  const game = new TestGame({ seats: ['person', 'hard', 'hard'], position: { dice: THREE } });
  game.act('roll').untilWaiting().act('pass').untilWaiting().act('pass');
  const [updates, bids] = [game.updates.length, game.actions.length];
  game.untilStage('DEVELOPMENT');
  expect(game.actions.slice(bids)).toContain('bid');
  expect(game.updates.slice(updates).filter(({ view }) => view.beat?.event.type === 'bid')).toEqual([]);
});
