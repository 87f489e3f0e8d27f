import { screen } from 'electron';
import { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { keepPlacement, recallPlacement } from '../../../app/desktop/window/placement';

let mockArea;
jest.mock('electron', () => ({
  screen: Object.assign(new (jest.requireActual('node:events').EventEmitter)(), {
    getPrimaryDisplay: () => ({ workArea: mockArea }),
    getDisplayMatching: () => ({ workArea: mockArea }),
  }),
}));

const box = (x, y, width, height) => ({ x, y, width, height });
const [DESK, LAPTOP, TINY] = [box(0, 40, 1920, 1040), box(0, 0, 1092, 560), box(0, 0, 910, 464)];
const folder = mkdtempSync(path.join(os.tmpdir(), 'placement-'));
const file = path.join(folder, 'window.json');
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['a first window is centred', DESK, null, box(280, 130, 1360, 860)],
  ['a first window fits a laptop', LAPTOP, null, LAPTOP],
  ['a screen smaller than the minimum wins', TINY, null, TINY],
  ['a sound place is kept', DESK, box(5, 50, 1100, 700), box(5, 50, 1100, 700)],
  ['a speck grows to the minimum', DESK, box(1900, 1000, 10, 10), box(896, 520, 1024, 560)],
  ['so does a negative size', DESK, box(0, 0, -5, 0), box(0, 40, 1024, 560)],
  ['a window from a screen that has gone comes back', LAPTOP, box(3000, -900, 2560, 1400), LAPTOP],
  [
    'a place that Electron cannot take is ignored',
    DESK,
    box(2 ** 40, 0, 1200, 700),
    box(280, 130, 1360, 860),
  ],
  ['a damaged file is ignored', DESK, { x: 'left' }, box(280, 130, 1360, 860)],
])('%s', (_, area, stored, expected) => {
  mockArea = area;
  writeFileSync(file, JSON.stringify(stored));
  const { bounds, minimum } = recallPlacement(file);
  expect(bounds).toEqual(expected);
  expect(minimum).toEqual({ width: Math.min(1024, area.width), height: Math.min(560, area.height) });
});

test('an open window follows its screen as that shrinks', () => {
  const window = Object.assign(new EventEmitter(), {
    getBounds: () => DESK,
    isDestroyed: () => false,
    isNormal: () => true,
    setMinimumSize: jest.fn(),
    setBounds: jest.fn(),
  });
  keepPlacement(file, window);
  mockArea = TINY;
  screen.emit('display-metrics-changed');
  expect(window.setMinimumSize).toHaveBeenLastCalledWith(910, 464);
  expect(window.setBounds).toHaveBeenLastCalledWith(TINY);
});
