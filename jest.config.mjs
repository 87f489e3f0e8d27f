const transform = {
  '\\.(tsx?|m?js)$': [
    '@swc/jest',
    { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
  ],
};

export default {
  testTimeout: 60_000,
  maxWorkers: '100%',
  projects: [
    { displayName: 'engine', testMatch: ['<rootDir>/test/engine/**/*.test.ts'], transform },
    {
      displayName: 'app',
      testMatch: ['<rootDir>/test/{app,build}/**/*.test.ts'],
      // It comes only as an ES module.
      transformIgnorePatterns: ['node_modules/(?!saxen)'],
      transform,
    },
    {
      displayName: 'renderer',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/test/renderer/**/*.test.{ts,tsx}'],
      moduleNameMapper: { '\\.(css|svg)$': '<rootDir>/test/support/asset.ts' },
      setupFilesAfterEnv: ['<rootDir>/test/support/browser.ts'],
      transform,
    },
  ],
};
