import { buildSync } from 'esbuild';
import path from 'node:path';
import { expect, test } from './support/app';

/** In LUFS, at the default volume. A footfall comes in runs, and the great moments are meant to stand out. */
const LEVELS = { step: -34, bankrupt: -24, victory: -22 };
const USUAL = -26;
const LEEWAY = 1.5;

test('every sound is heard, at its level, and none clips', async ({ launch }) => {
  const { page } = await launch();
  const entryPoints = [path.join(__dirname, 'support/recording.ts')];
  const [{ text }] = buildSync({ entryPoints, bundle: true, write: false, globalName: 'studio' }).outputFiles;
  const { effects, music, everything } = await page.evaluate(`${text}; studio.recordAll()`);

  const uneven = Object.keys(effects).filter(
    (name) => !(Math.abs(effects[name].loudness - (LEVELS[name] ?? USUAL)) <= LEEWAY),
  );
  expect(uneven).toEqual([]);
  expect(music.loudness).toBeGreaterThan(USUAL - 10);
  expect(music.loudness).toBeLessThan(USUAL - 6);
  expect(everything.peak).toBeLessThan(0.97);
});
