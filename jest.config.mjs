const transform = {
  '\\.(tsx?|m?js)$': [
    '@swc/jest',
    { jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } },
  ],
};

// The package's exports are its build, which may be behind the source.
const moduleNameMapper = {
  '^@property-tycoon/engine$': '<rootDir>/engine/src/index.ts',
  '^@property-tycoon/engine/(.+)$': '<rootDir>/engine/src/$1.ts',
};

export default {
  testTimeout: 60_000,
  maxWorkers: '100%',
  projects: [
    { displayName: 'engine', testMatch: ['<rootDir>/test/engine/**/*.test.ts'], moduleNameMapper, transform },
    {
      displayName: 'app',
      testMatch: ['<rootDir>/test/{app,build}/**/*.test.ts'],
      // It comes only as an ES module.
      transformIgnorePatterns: ['node_modules/(?!saxen)'],
      moduleNameMapper,
      transform,
    },
    {
      displayName: 'renderer',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/test/renderer/**/*.test.{ts,tsx}'],
      moduleNameMapper: { ...moduleNameMapper, '\\.(css|svg)$': '<rootDir>/test/support/asset.ts' },
      setupFilesAfterEnv: ['<rootDir>/test/support/browser.ts'],
      transform,
    },
  ],
};
