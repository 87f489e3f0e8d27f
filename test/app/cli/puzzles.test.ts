import { checkGame, step } from '@property-tycoon/engine';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine } from '../../support/command-line';

const { folder, run } = commandLine();

function score(body) {
  writeFileSync(
    path.join(folder, 'bot.mjs'),
    `export default () => ({ decide({ decision: { kind } }) { ${body} } });`,
  );
  return run('puzzles', '--player', 'bot.mjs', '--json');
}

test('lists each puzzle with a game in which its answers can be played', () => {
  const { puzzles } = JSON.parse(run('puzzles', '--json').stdout);
  expect(run('puzzles').stdout).toContain(`Puzzles: ${puzzles.length}.`);
  for (const { id, theme, game, right, wrong, gain } of puzzles) {
    expect([typeof id, typeof theme, gain >= 0.08]).toEqual(['string', 'string', true]);
    expect(right).not.toEqual(wrong);
    for (const [first] of [right, wrong]) expect(step(checkGame(game), first).refusal).toBeUndefined();
  }
});

test('a level scores far above chance, and a bot that refuses everything does not', () => {
  const expert = JSON.parse(run('puzzles', '--player', 'expert', '--json').stdout);
  expect(expert.score).toBeGreaterThan(0.8);
  expect(expert.solved + expert.failed.length).toBe(expert.puzzles);
  const refuser = JSON.parse(
    score("return { type: { trade: 'reject', end: 'end' }[kind] ?? 'pass' };").stdout,
  );
  expect(Math.abs(refuser.score - refuser.chance)).toBeLessThan(0.08);
});

test('a bot’s fault names the puzzle, and a player that does not exist is refused', () => {
  expect(score("return { type: 'roll' };")).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/bot\.mjs failed on offer-\d+: its move .* was refused/),
  });
  expect(run('puzzles', '--player', 'genius').status).toBe(2);
  expect(run('puzzles', '--player', 'none.mjs').stderr).toContain('no such file');
});
