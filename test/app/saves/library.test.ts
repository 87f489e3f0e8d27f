import fs from 'node:fs';
import path from 'node:path';
import { faultMessage, logError } from '../../../app/files/error-log';
import { SettingsStore } from '../../../app/files/settings';
import { saveText } from '../../../app/saves/format';
import { MEGABYTE } from '../../../app/shared/file-size';
import { DEFAULT_SETTINGS } from '../../../app/shared/settings';
import { MainProcess } from '../../support/main-process';
import { BRISK, playedSave } from '../../support/saves';
import { scratchFolder } from '../../support/scratch';

const root = scratchFolder();
const save = playedSave(
  { seats: ['person', 'person'], rules: { ...BRISK, startingCash: 20_000 } },
  ({ round }) => round === 4,
);
let folder, main;

beforeEach(async () => {
  folder = fs.mkdtempSync(path.join(root, 'data-'));
  main = new MainProcess(folder);
  await main.ask('saves:drop', { name: 'game.tycoon', bytes: new Uint8Array(Buffer.from(saveText(save))) });
});

const named = async () => (await main.ask('saves:list', 'saves')).games;

test('a named save stays as it was while play goes on, and can be renamed and deleted', async () => {
  await main.ask('saves:save', ' Friday: 1/2 ');
  main.playUntil(({ table }) => table.round === 5);
  const [{ ref, name, table }] = await named();
  expect([name, table]).toEqual(['Friday: 1/2', save.session.game.table]);
  await main.ask('saves:export', ref);
  expect(main.suggestion).toBe('Friday- 1-2.tycoon');
  await main.ask('saves:rename', { id: ref.id, name: 'Saturday' });
  expect(await named()).toMatchObject([{ name: 'Saturday' }]);
  await main.ask('saves:delete', ref);
  expect(await named()).toEqual([]);
});

test('opening a save again and again leaves one unfinished game, and spares any that has moved on', async () => {
  await main.ask('saves:save', 'Friday');
  const [{ ref }] = await named();
  await main.ask('saves:open', ref);
  await main.ask('saves:open', ref);
  expect(main.library.list('autosaves').games).toHaveLength(1);
  main.playUntil(({ table }) => table.round === 5);
  await main.ask('saves:open', ref);
  expect(
    main.library
      .list('autosaves')
      .games.map(({ table }) => table.round)
      .sort(),
  ).toEqual([4, 5]);
});

test('a refused file leaves the game on the table, and is itself untouched', async () => {
  const { view } = main;
  main.chosenFile = path.join(folder, 'cut.tycoon');
  fs.writeFileSync(main.chosenFile, Buffer.from(saveText(save)).subarray(0, 9000));
  await expect(main.ask('saves:choose')).rejects.toThrow(/cut\.tycoon: the save is cut short/);
  expect([main.view, main.faults, fs.statSync(main.chosenFile).size]).toEqual([
    { ...view, paused: true },
    [],
    9000,
  ]);
});

test('an unreadable save is listed with its cause beside the good ones', async () => {
  await main.ask('saves:save', 'Friday');
  fs.writeFileSync(path.join(folder, 'saves', 'shopping.tycoon'), 'eggs');
  expect(await main.ask('saves:list', 'saves')).toMatchObject({
    games: [{ name: 'Friday' }],
    unreadable: [{ ref: { id: 'shopping' }, cause: 'this is not a Property Tycoon save' }],
  });
});

test.each(['..', '../saves', 'a/../..', 'a\\..', ''])(
  'the id "%s" cannot lead out of its shelf',
  async (id) => {
    await expect(main.ask('saves:delete', { shelf: 'autosaves', id })).rejects.toThrow(/id/);
    expect(main.library.latest()).not.toBeNull();
  },
);

test('"play on from here" starts a new game, and leaves the old one', async () => {
  const { turns } = await main.ask('replay:open', 'current');
  const { table } = await main.ask('replay:frame', turns[2]);
  await main.ask('replay:playOn', turns[2]);
  expect(main.view.table).toEqual(table);
  expect(main.library.list('autosaves').games).toHaveLength(2);
  expect(await main.ask('replay:open', 'current')).toMatchObject({ actions: turns[2], shortfall: null });
});

test.each([
  ['nonsense', '\0\0{{', {}],
  ['a list', '[1]', {}],
  ['one bad value', '{"theme":"dark","speed":"warp"}', { theme: 'dark' }],
])('settings that hold %s fall back to the defaults', (_, text, kept) => {
  fs.writeFileSync(path.join(folder, 'settings.json'), text);
  expect(new SettingsStore(folder, jest.fn()).current).toEqual({ ...DEFAULT_SETTINGS, ...kept });
});

test('the error log has the stack, and does not grow without end', () => {
  const file = logError(folder, '1.2.3', new Error('The first.'));
  expect(fs.readFileSync(file, 'utf8')).toMatch(/1\.2\.3.*\nError: The first\.\n +at /);
  fs.truncateSync(file, 2 * MEGABYTE);
  logError(folder, '1.2.3', 'The second.');
  expect(fs.statSync(file).size).toBeLessThan(200);
  expect(faultMessage(logError(file, '1.2.3', 'Nowhere to go.'), false)).toBe(
    'Something went wrong in Property Tycoon.',
  );
});
