import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(
  { ignores: ['**/dist', 'release', 'test-results', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{app,build,engine,renderer}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: false },
      ],
      eqeqeq: 'error',
    },
  },
  {
    files: ['{app,engine,renderer}/**/*.{ts,tsx}'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportSpecifier[imported.name=/^(pounds|SALARY|BAIL)$/]',
          message: 'A board has its own currency, salary and bail: use money, salaryOf and bailOf.',
        },
      ],
    },
  },
  {
    // The commands print through output.ts, which keeps control characters from the terminal.
    files: ['app/cli/**/*.ts'],
    ignores: ['app/cli/output.ts', 'app/cli/launcher/**'],
    rules: { 'no-console': 'error' },
  },
  {
    files: ['engine/**/*.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'globalThis'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
  },
);
