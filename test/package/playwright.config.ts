import { defineConfig } from '@playwright/test';

export default defineConfig({
  outputDir: '../../test-results/package',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 300_000,
  expect: { timeout: 20_000 },
  workers: 1,
  projects: [
    {
      name: 'package',
      testMatch: ['archive.spec.ts', 'checksums.spec.ts', 'engine.spec.ts', 'linux-installers.spec.ts'],
    },
    { name: 'install', testMatch: 'install.spec.ts', timeout: 600_000 },
  ],
});
