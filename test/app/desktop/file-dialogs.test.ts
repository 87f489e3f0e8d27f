import { app, dialog } from 'electron';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileDialogs } from '../../../app/desktop/window/file-dialogs';

const { chooseFiles, chooseTarget } = fileDialogs(null);
let mockHome;
const at = (...names) => path.join(mockHome, ...names);

jest.mock('electron', () => ({
  app: { getPath: (name) => jest.requireActual('node:path').join(mockHome, name) },
  dialog: { showOpenDialog: jest.fn(), showSaveDialog: jest.fn(), showMessageBox: jest.fn() },
}));

/** Returns where the dialog started. */
async function open(...filePaths) {
  dialog.showOpenDialog.mockResolvedValue({ filePaths });
  expect(await chooseFiles('game')).toEqual(filePaths);
  return dialog.showOpenDialog.mock.lastCall[1].defaultPath;
}

function exportAs(name) {
  dialog.showSaveDialog.mockResolvedValue({ canceled: false, filePath: at('stick', name) });
  return chooseTarget('game', 'Game v1.0.tycoon');
}

beforeEach(() => {
  jest.resetAllMocks();
  mockHome = mkdtempSync(path.join(os.tmpdir(), 'dialogs-'));
  for (const name of ['userData', 'stick', 'mail']) mkdirSync(at(name));
});
afterEach(() => rmSync(mockHome, { recursive: true }));

test('each dialog starts where the last choice was made, or in Documents', async () => {
  expect(await open(at('mail', 'a.tycoon'))).toBe(at('documents'));
  expect(await open()).toBe(at('mail'));
  await exportAs('b');
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(at('mail', 'Game v1.0.tycoon'));
  expect(await open()).toBe(at('stick'));
  rmSync(at('stick'), { recursive: true });
  expect(await open()).toBe(at('documents'));
});

test('with no Documents folder, a dialog starts at home', async () => {
  const { getPath } = app;
  const spy = jest.spyOn(app, 'getPath').mockImplementation((name) => {
    if (name === 'documents') throw new Error("Failed to get 'documents' path");
    return getPath(name);
  });
  expect(await open()).toBe(at('home'));
  spy.mockRestore();
});

test('a data folder that cannot be written to does not stop an export', async () => {
  rmSync(at('userData'), { recursive: true });
  expect(await exportAs('b')).toBe(at('stick', 'b.tycoon'));
});

test.each([
  ['Sat', 'Sat.tycoon'],
  ['Sat v1.2', 'Sat v1.2.tycoon'],
  ['Sat.xlsx', 'Sat.xlsx.tycoon'],
  ['Sat.tycoon', 'Sat.tycoon'],
  ['SAT.TYCOON', 'SAT.TYCOON'],
])('an export named %j is written as %j', async (typed, written) => {
  expect(await exportAs(typed)).toBe(at('stick', written));
});

test('a file that the dialog did not ask about is replaced only with consent', async () => {
  writeFileSync(at('stick', 'Sat.tycoon'), '');
  const answer = (label) =>
    dialog.showMessageBox.mockImplementation(async (_, { buttons }) => ({
      response: buttons.indexOf(label),
    }));
  answer('Cancel');
  expect(await exportAs('Sat')).toBeNull();
  expect(await exportAs('Sat.tycoon')).toBe(at('stick', 'Sat.tycoon'));
  answer('Replace');
  expect(await exportAs('Sat')).toBe(at('stick', 'Sat.tycoon'));
});
