import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { readSave } from '../../../app/saves/read';
import { Replay } from '../../../app/saves/replay';
import { commandLine } from '../../support/command-line';
import { saveOf } from '../../support/saves';
import { TestGame } from '../../support/test-game';

const { folder, run } = commandLine();
const SCENARIO = {
  rules: 'classic',
  players: [{ name: 'Ann' }, { name: 'Bob', cash: 300, deeds: { 'Rey Lane': 'mortgaged' } }],
  dice: [
    [1, 4],
    [6, 4],
  ],
  actions: ['roll', 'pass', 'bid 90', 'bid 10', 'pass'],
};

function save(scenario, target, ...more) {
  writeFileSync(path.join(folder, 'bug.json'), JSON.stringify(scenario));
  return run('scenario', 'bug.json', ...more, '--save', target);
}

test('writes a game that replays, is reviewed, and plays on with the dice left and then fair ones', () => {
  const { refused, ...result } = JSON.parse(save(SCENARIO, 'bug.tycoon', '--json').stdout);
  expect(refused).toEqual([4]);
  const replayed = JSON.parse(run('replay', 'bug.tycoon', '--json').stdout);
  expect(replayed).toMatchObject({ ...result, reached: true, actions: 4 });
  expect(replayed.log[0]).toBe('Bob starts with £300. Bob is dealt Rey Lane.');
  expect(JSON.parse(run('review', 'bug.tycoon', '--json').stdout).chances).toHaveLength(5);

  const game = new TestGame({ session: readSave(path.join(folder, 'bug.tycoon'), 'game').session });
  expect(game.view).toMatchObject({ stage: 'DEVELOPMENT', asking: 0 });
  game.playUntil(({ table, finished }) => finished || table.round === 4);
  const thrown = game.log.filter(({ type }) => type === 'rolled').map(({ dice }) => dice);
  expect([thrown.slice(0, 2), thrown.length > 2]).toEqual([SCENARIO.dice, true]);
  expect(new Replay(saveOf(game.kept)).outline.shortfall).toBeNull();
});

test.each([
  [
    'a name that no seat could have',
    { players: [{ name: 'x'.repeat(17) }, { name: 'Bob' }] },
    'out.tycoon',
    [],
    1,
    /too long/,
  ],
  ['a target that is not a save', SCENARIO, 'out.txt', [], 2, /must end in \.tycoon/],
  ['two scenarios', SCENARIO, 'out.tycoon', ['bug.json'], 2, /one scenario/],
])('refuses %s, and writes nothing', (_, scenario, target, more, code, cause) => {
  const { status, stderr } = save(scenario, target, ...more);
  expect([status, stderr, existsSync(path.join(folder, target))]).toEqual([
    code,
    expect.stringMatching(cause),
    false,
  ]);
});
