// The deb and the AppImage download their tools, so these stop electron-builder just short of running them.

import { expect, test } from '@playwright/test';
import { build } from 'electron-builder';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { builderOptions } from '../../build/package/builder';
import { configuredTargets } from '../../build/package/targets';
import { outsideFolder } from './outside';

async function planOf(name) {
  const prepackaged = outsideFolder();
  mkdirSync(path.join(prepackaged, 'resources'));
  let plan;
  await build({
    ...builderOptions(
      configuredTargets().filter((target) => target.name === name),
      { directories: { output: outsideFolder() }, extraMetadata: { homepage: 'https://example.invalid' } },
    ),
    prepackaged,
    effectiveOptionComputed: async (computed) => {
      plan = Array.isArray(computed)
        ? { args: computed[0], desktop: readFileSync(computed[1], 'utf8') }
        : computed;
      return true;
    },
  });
  return { ...plan, prepackaged };
}

test('the deb installs under a path with no space, and keeps the name that players see', async () => {
  const { args, desktop, prepackaged } = await planOf('deb');
  expect(args).toContain(`${prepackaged}/=/opt/property-tycoon`);
  expect(args[args.indexOf('--maintainer') + 1]).toMatch(/^[^<>,]+ <[^@\s]+@[^@\s]+>$/);
  expect(desktop).toContain('\nName=Property Tycoon\nExec=/opt/property-tycoon/property-tycoon %U\n');
  expect(readFileSync(path.join(prepackaged, 'resources/apparmor-profile'), 'utf8')).toContain(
    '"/opt/property-tycoon/property-tycoon"',
  );
});

test("the AppImage's menu entry leaves the sandbox on", async () => {
  expect((await planOf('AppImage')).desktop).toContain('\nName=Property Tycoon\nExec=AppRun %U\n');
});
