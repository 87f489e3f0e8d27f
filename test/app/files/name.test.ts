import fc from 'fast-check';
import { safeFileName } from '../../../app/files/name';

test.each([
  ['Sat v1.2', 'Sat v1.2'],
  ['Zoë, 李, مريم', 'Zoë, 李, مريم'],
  ['Ann/Bob: 3\\4', 'Ann-Bob- 3-4'],
  ['CON', 'CON-'],
  [' nul. ', 'nul-'],
  ['com1.old', 'com1-.old'],
  ['LPT²', 'LPT²-'],
  ['Connie', 'Connie'],
  ['../up', '-up'],
  ['.hidden', 'hidden'],
  ['gnp\u202eexe', 'gnp-exe'],
  [' . ', ''],
])('%j is filed as %j', (title, name) => {
  expect(safeFileName(title)).toBe(name);
});

test('any title gives a name that fits a disk, with its ending', () => {
  const titles = fc.string({ unit: 'binary', maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(titles, (title) => {
      const name = safeFileName(title);
      expect(name).not.toMatch(/[<>:"/\\|?*\p{Cc}]|^[. ]|[. ]$/u);
      expect(Buffer.byteLength(`${name}.tycoon.part`)).toBeLessThanOrEqual(255);
    }),
    { examples: [['🎲'.repeat(200)], [`a.${'🎲'.repeat(200)}`]] },
  );
});
