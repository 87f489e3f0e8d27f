import fs from 'node:fs';
import path from 'node:path';
import { readOutcome } from '../../../app/saves/outcome';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
const RELEASED = 'test/app/saves/fixtures/data-2/history';
const released = fs.readFileSync(path.join(RELEASED, fs.readdirSync(RELEASED)[0]), 'utf8');
afterEach(() => jest.restoreAllMocks());

function historyOf(texts) {
  const folder = fs.mkdtempSync(path.join(root, 'data-'));
  fs.mkdirSync(path.join(folder, 'history'));
  const files = texts.map((_, id) => path.join(folder, 'history', `${id}.tycoon`));
  files.forEach((file, id) => fs.writeFileSync(file, texts[id]));
  return { files, library: new MainProcess(folder).library };
}

const games = (length) =>
  Array.from({ length }, (_, id) =>
    released
      .replace(/"origin": ".*"/, `"origin": "${id}"`)
      .replace('"savedAt": "2026', `"savedAt": "${2050 - id}`),
  );

test('the records count every game, and no record is read', () => {
  const { library } = historyOf(games(20));
  const whole = jest.spyOn(fs, 'readFileSync');
  const { games: shown, total, records, played } = library.history(2);
  expect(whole.mock.calls.filter(([file]) => String(file).endsWith('.tycoon'))).toEqual([]);
  expect([shown.map(({ ref }) => ref.id), total, played.length]).toEqual([['0', '1'], 20, 20]);
  expect(new Set(records.map((record) => record.played))).toEqual(new Set([20]));
});

test('a game that is deleted or cut short leaves the records at once', () => {
  const { library, files } = historyOf(games(4));
  library.history(1);
  library.delete({ shelf: 'history', id: '2' });
  fs.truncateSync(files[3], released.length - 100);
  const { records, unreadable } = library.history(1);
  expect([records[0].played, unreadable]).toMatchObject([2, [{ cause: expect.stringMatching(/cut short/) }]]);
});

test('a file that is laid out in another way gives the same outcome, with its changes of seat', () => {
  const { files } = historyOf([released]);
  const seat = (name, playedBy) => ({ name, playedBy });
  const change = {
    event: 1,
    round: 999,
    seat: 0,
    before: seat('Robot', 'easy'),
    after: seat('Ann', 'person'),
  };
  const text = released.replace(/"seatChanges":\[.*?\]/, `"seatChanges":${JSON.stringify([change])}`);
  const outcomes = [text, text.replaceAll('\n', '\r\n'), JSON.stringify(JSON.parse(text))].map((one) => {
    fs.writeFileSync(files[0], one);
    return readOutcome(files[0]);
  });
  expect(outcomes.slice(1)).toEqual([outcomes[0], outcomes[0]]);
  expect(outcomes[0].standings.map((standing) => standing.seat.name)).toContain('Robot');
});
