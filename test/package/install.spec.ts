import { expect, test } from '@playwright/test';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../build/bundles';
import { outsideFolder, run, withGame } from './outside';

function packedTarball() {
  const folder = outsideFolder();
  run(ROOT, 'npm', 'pack', '--pack-destination', folder);
  return path.join(folder, readdirSync(folder)[0]);
}

const SOURCES = {
  'the npm pack tarball': packedTarball,
  'a git URL of the last commit': () =>
    `git+${pathToFileURL(ROOT)}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`,
};

for (const [title, source] of Object.entries(SOURCES)) {
  test(`an install of ${title} gives the commands and the window`, async () => {
    const project = outsideFolder();
    writeFileSync(path.join(project, 'package.json'), '{}');
    run(project, 'npm', 'install', '--no-audit', '--no-fund', '--allow-git=all', source());
    const executable = path.join(project, 'node_modules/.bin/property-tycoon');
    const json = (...args) => JSON.parse(run(project, executable, ...args, '--json'));

    copyFileSync(
      path.join(ROOT, 'test/engine/scenarios/free-parking-pays-out-the-pot.json'),
      path.join(project, 'pot.json'),
    );
    expect(json('scenario', 'pot.json')).toMatchObject({ pot: 0, refused: [] });
    expect(json('board').squares).toHaveLength(40);
    expect(
      json('simulate', '--players', 'hard,easy', '--games', '4', '--seed', '1', '--jobs', '2').games,
    ).toBe(4);

    await withGame(executable, [], outsideFolder(), async (page) => {
      await page.getByRole('button', { name: 'New game' }).click();
      await page.getByRole('button', { name: 'Start game' }).click();
      await page.getByRole('button', { name: 'Roll' }).click();
      await expect(page.getByRole('log')).toContainText('rolls');
    });
  });
}
