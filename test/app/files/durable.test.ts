import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BRIEF_WAIT_MS, LONG_WAIT_MS, retryWhileHeld, writeDurably } from '../../../app/files/durable';

let folder: string;
let file: string;
let waitedMs: number;

const failure = (code: string) => Object.assign(new Error(code), { code });
const realPlatform = process.platform;
const runOn = (value: NodeJS.Platform) => Object.defineProperty(process, 'platform', { value });
const failing = (code: string) => () => {
  throw failure(code);
};

/** Renaming the part fails until that much time has been waited. */
function holdPart(forMs: number, code = 'EBUSY') {
  const rename = fs.renameSync;
  jest.spyOn(fs, 'renameSync').mockImplementation((from, to) => {
    if (String(from).endsWith('.part') && waitedMs < forMs) throw failure(code);
    rename(from, to);
  });
}

beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'durable-'));
  file = path.join(folder, 'game');
  fs.writeFileSync(file, 'old');
  waitedMs = 0;
  jest.spyOn(Atomics, 'wait').mockImplementation((_array, _index, _value, ms) => {
    waitedMs += ms!;
    return 'timed-out';
  });
});

afterEach(() => {
  jest.restoreAllMocks();
  runOn(realPlatform);
  fs.rmSync(folder, { recursive: true });
});

test.each([
  ['win32', 'EPERM', LONG_WAIT_MS],
  ['win32', 'EACCES', LONG_WAIT_MS],
  ['win32', 'EBUSY', LONG_WAIT_MS],
  ['win32', 'ENOSPC', 0],
  ['win32', 'ENOENT', 0],
  ['linux', 'EBUSY', LONG_WAIT_MS],
  ['linux', 'EACCES', 0],
  ['darwin', 'EPERM', 0],
] as const)('on %s, %s is thrown after %i ms', (platform, code, ms) => {
  runOn(platform);
  expect(() => retryWhileHeld(failing(code))).toThrow(code);
  expect(waitedMs).toBe(ms);
});

test('a write outlasts a scanner that holds the new file for three seconds, and writes it once', () => {
  runOn('win32');
  holdPart(3000, 'EPERM');
  const write = jest.spyOn(fs, 'writeFileSync');
  writeDurably(file, 'new', { lastCopy: `${file}.last` });
  expect([file, `${file}.last`].map((name) => fs.readFileSync(name, 'utf8'))).toEqual(['new', 'old']);
  expect(waitedMs).toBe(3000);
  expect(write).toHaveBeenCalledTimes(1);
});

test('a write that cannot wait gives up soon, and leaves things as they were', () => {
  holdPart(3000);
  expect(() => writeDurably(file, 'new', { waitMs: BRIEF_WAIT_MS })).toThrow('EBUSY');
  expect(waitedMs).toBe(BRIEF_WAIT_MS);
  expect(fs.readdirSync(folder)).toEqual(['game']);
  expect(fs.readFileSync(file, 'utf8')).toBe('old');
});

test('writes that fail after moving the file aside keep the last copy, and the sign of an interruption', () => {
  holdPart(Infinity);
  for (const text of ['new', 'newer'])
    expect(() => writeDurably(file, text, { lastCopy: `${file}.last` })).toThrow('EBUSY');
  expect(fs.readdirSync(folder).sort()).toEqual(['game.last', 'game.part']);
  expect(fs.readFileSync(`${file}.last`, 'utf8')).toBe('old');
});

test('a clean-up that fails does not hide the cause', () => {
  jest.spyOn(fs, 'fsyncSync').mockImplementation(failing('ENOSPC'));
  jest.spyOn(fs, 'rmSync').mockImplementation(failing('EPERM'));
  expect(() => writeDurably(file, 'new')).toThrow('ENOSPC');
});

test('a folder that is there but cannot be made, like the root of a Windows drive, can be written to', () => {
  jest.spyOn(fs, 'mkdirSync').mockImplementation(failing('EPERM'));
  writeDurably(file, 'new');
  expect(fs.readFileSync(file, 'utf8')).toBe('new');
});
