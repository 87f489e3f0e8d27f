// `fixtures/data-1` is a data folder as version 1.0 of the game left it. Never edit it.

import fs from 'node:fs';
import path from 'node:path';
import { BoardLibrary } from '../../../app/boards/library';
import { SettingsStore } from '../../../app/files/settings';
import { Replay } from '../../../app/saves/replay';
import { isEvent } from '../../../app/shared/log';
import { SAVE_VERSION } from '../../../app/shared/save-limits';
import { MainProcess } from '../../support/main-process';
import { scratchFolder } from '../../support/scratch';
import { recordOf } from '../../support/test-game';

const root = scratchFolder();
let folder, main;
beforeEach(() => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  fs.cpSync(path.join(__dirname, 'fixtures/data-1'), folder, { recursive: true });
  main = new MainProcess(folder, { speed: 'instant' });
});
afterEach(() => expect([main.warnings, main.troubles, main.faults]).toEqual([[], [], []]));

const shortfallOf = (save) => new Replay(save).outline.shortfall;
const playOn = () => {
  const { round } = main.view.table;
  main.playUntil(({ table, finished }) => finished || table.round > round + 1).host.current.keep();
};

test.each(['bid', 'debt', 'trade'])(
  'an autosave left at a %s goes on, and keeps its record',
  async (kind) => {
    const { ref } = main.library.list('autosaves').games.find(({ table }) => table.decision.kind === kind);
    const lines = fs.readFileSync(path.join(folder, 'autosaves', ref.id, 'record.jsonl'), 'utf8');
    const record = JSON.parse(`[${lines.trim().split('\n')}]`);
    await main.ask('saves:open', ref);
    expect(main.log.filter(isEvent)).toEqual(record.flatMap(({ events }) => events));
    const position = fs.readFileSync(path.join(folder, 'autosaves', ref.id, 'position.json'), 'utf8');
    expect(JSON.parse(position).version).toBe(SAVE_VERSION);

    playOn();
    const shelf = main.view.finished ? 'history' : 'autosaves';
    const later = new MainProcess(folder).library.read({ shelf, id: ref.id });
    expect(recordOf(later.session).length).toBeGreaterThan(record.length);
    expect(recordOf(later.session).slice(0, record.length)).toEqual(record);
    expect(shortfallOf(later)).toBeNull();
  },
);

test('Continue offers the game that was last played', () => {
  expect(main.library.latest().table.decision.kind).toBe('trade');
});

test('a named save opens and plays on', async () => {
  const [{ ref, name }] = main.library.list('saves').games;
  await main.ask('saves:open', ref);
  expect([name, main.view.stage]).toEqual(['Friday', 'TRADE']);
  playOn();
  expect(shortfallOf(main.host.store.whole())).toBeNull();
});

test('a finished game is in the history, with its statistics', async () => {
  const [{ ref, table }] = main.library.list('history').games;
  expect(table.decision.winners).toEqual([1]);
  expect(await main.ask('statistics:read', ref)).toMatchObject({ seed: 2, shortfall: null });
});

test('a board is in the library, and can be played', () => {
  const { board } = new BoardLibrary(folder, (message) => main.warnings.push(message)).list().at(-1);
  expect(board.name).toBe('My day out');
  main.start({ board });
  playOn();
});

test('the settings hold', () => {
  expect(new SettingsStore(folder, (message) => main.warnings.push(message)).current).toMatchObject({
    theme: 'dark',
    textSize: 125,
    speed: 'fast',
    music: true,
    hintsSeen: ['roll'],
  });
});
