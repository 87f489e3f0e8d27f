import { checkMangledSaves } from '../../support/mangling';

test('a mangled save is either refused with a cause or fit to play', () => {
  const { refused, played } = checkMangledSaves(150, 1);
  expect(refused).toBeGreaterThan(50);
  expect(played).toBeGreaterThan(5);
});
