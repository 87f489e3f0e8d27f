import { checkMangledSaves } from '../../support/mangling';

test('a mangled save is either refused with a cause or fit to play', () => {
  const { refused, played } = checkMangledSaves(250, 1);
  expect(refused).toBeGreaterThan(100);
  expect(played).toBeGreaterThan(10);
});
