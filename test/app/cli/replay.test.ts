import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine } from '../../support/command-line';
import { BRISK, documentOf, playedSave } from '../../support/saves';

const { folder, run } = commandLine();
const save = playedSave({ rules: BRISK }, ({ round }) => round === 3);

function replay(change, ...switches) {
  const document = documentOf(save);
  change(document);
  writeFileSync(path.join(folder, 'game.tycoon'), JSON.stringify(document));
  return run('replay', 'game.tycoon', ...switches);
}

test('prints the log of a save that replays', () => {
  const { status, stdout } = replay(() => {});
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Round 1\n {2}Ann is dealt .*Ann rolls .*Round 2\n.*reaches the saved position/s);
});

test('fails if the position is not reached, and says what differs', () => {
  const { status, stdout, stderr } = replay(({ position }) => position.table.players[0].cash++, '--json');
  expect([status, JSON.parse(stdout)]).toMatchObject([
    1,
    { reached: false, actions: documentOf(save).record.length },
  ]);
  expect(stderr).toMatch(/game\.tycoon: the saved position is not reached: .* different players/);
});

test('refuses what is not a save', () => {
  const { status, stdout } = replay((document) => delete document.format, '--json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { error: 'game.tycoon: this is not a Property Tycoon save' },
  ]);
});
