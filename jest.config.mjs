// These come only as ES modules.
const MODULES = ['@exodus/bytes', 'saxen', 'image-dimensions', 'filenamify', 'filename-reserved-regex'];
const transformIgnorePatterns = [`node_modules/(?!${MODULES.join('|')})`];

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
  // Node waits for V8's own threads before it exits, which can outlast Jest's half second and be called a leak.
  workerGracefulExitTimeout: 5000,
  projects: [
    {
      displayName: 'engine',
      testMatch: ['<rootDir>/test/engine/**/*.test.ts'],
      moduleNameMapper,
      transform,
      transformIgnorePatterns,
    },
    {
      displayName: 'app',
      // Not {app,build}: on Windows the backslash before the brace would escape it.
      testMatch: ['<rootDir>/test/app/**/*.test.ts', '<rootDir>/test/build/**/*.test.ts'],
      moduleNameMapper,
      transform,
      transformIgnorePatterns,
    },
    {
      displayName: 'renderer',
      testEnvironment: 'jsdom',
      testMatch: ['<rootDir>/test/renderer/**/*.test.{ts,tsx}'],
      moduleNameMapper: { ...moduleNameMapper, '\\.(css|svg)$': '<rootDir>/test/support/asset.ts' },
      setupFilesAfterEnv: ['<rootDir>/test/support/browser.ts'],
      transform,
      transformIgnorePatterns,
    },
    // It checks the globs above, so it is found without one.
    { displayName: 'suite', testRegex: 'every-test-runs\\.test\\.ts$', transform },
  ],
};
