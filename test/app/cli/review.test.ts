import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandLine } from '../../support/command-line';
import { after, allShown, BRISK, documentOf, playedSave, saveOf } from '../../support/saves';
import { sessionOf } from '../../support/test-game';

const { folder, run } = commandLine();
const FIXTURES = path.join(__dirname, '../saves/fixtures');

function review(document, ...switches) {
  writeFileSync(path.join(folder, 'game.tycoon'), JSON.stringify(document));
  return run('review', 'game.tycoon', ...switches);
}

const retired = after(sessionOf(), { type: 'retire' }, 0);
const givenUp = documentOf(saveOf(allShown(retired)));

test.each([
  'version-1.tycoon',
  'data-1/history/f6e0b6ef-d7d0-45d6-98e2-8d251f370818.tycoon',
  'version-2.tycoon',
])('reviews %s, and its figures add up', (name) => {
  const file = path.join(FIXTURES, name);
  const { record, setup } = JSON.parse(readFileSync(file, 'utf8'));
  const { status, stdout } = run('review', file, '--json');
  const { chances, players, decisions } = JSON.parse(stdout);
  expect([status, chances.length]).toEqual([0, record.length + 1]);
  for (const [seat, player] of setup.seats.entries()) {
    const { start, luck, play, rivals, end } = players[player.name];
    expect([start, end]).toEqual([chances[0][seat], chances.at(-1)[seat]]);
    expect(start + luck + play + rivals).toBeCloseTo(end, 12);
    const own = decisions.filter((decision) => decision.player === player.name);
    expect(own.reduce((sum, { change }) => sum + change, 0)).toBeCloseTo(play, 12);
  }
});

test('names a mistake’s player, place, cost and better action', () => {
  expect(JSON.parse(review(givenUp, '--json').stdout)).toMatchObject({
    players: { Ann: { end: 0, luck: 0, rivals: 0 }, Bob: { end: 1, play: 0 } },
    mistakes: [{ player: 'Ann', action: 1, cost: expect.closeTo(0.5, 0), better: { type: 'roll' } }],
  });
  expect(review(givenUp).stdout).toMatch(
    /own play.*found 1 mistake\.\n\nAnn, round 1, action 1: −\d.*You retired\. You were still worth £1,500\..*Better: Roll.*For Ann: Play on/s,
  );
});

test('gives the same review however many threads play it out', () => {
  const file = path.join(FIXTURES, 'reviews/offers-that-came-to-nothing.tycoon');
  const [alone, together] = ['1', '3'].map((jobs) => run('review', file, '--json', '--jobs', jobs).stdout);
  expect(JSON.parse(alone).decisions.filter(({ playouts }) => playouts).length).toBeGreaterThan(1);
  expect(together).toBe(alone);
});

test('reviews a game in which nobody has moved', () => {
  const { chances, mistakes } = JSON.parse(review(documentOf(saveOf(sessionOf())), '--json').stdout);
  expect([chances.length, mistakes]).toEqual([1, []]);
});

test('reviews what it can of a record that stops early, and fails', () => {
  const document = documentOf(playedSave({ rules: BRISK }, ({ round }) => round === 3));
  document.record.length = 4;
  const { status, stdout, stderr } = review(document, '--json');
  expect([status, JSON.parse(stdout).chances.length]).toEqual([1, 5]);
  expect(stderr).toContain('game.tycoon: only part of the game is reviewed: the record stops early');
});

test('refuses what is not a save', () => {
  const { status, stdout } = review({}, '--json');
  expect([status, JSON.parse(stdout)]).toEqual([
    1,
    { error: 'game.tycoon: this is not a Property Tycoon save' },
  ]);
});
