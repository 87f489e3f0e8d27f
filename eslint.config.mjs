import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const restrictImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const engineByName = { regex: '/engine/src', message: 'Import the engine by its package name.' };

export default defineConfig(
  { ignores: ['dist', 'release', 'test-results', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    files: ['{app,build,engine,renderer}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      eqeqeq: 'error',
    },
  },
  {
    files: ['engine/**/*.ts'],
    rules: {
      ...restrictImports(
        { regex: '^(?!\\.|pure-rand/)', message: 'The engine depends on nothing but its generator.' },
        { regex: '\\.\\./(app|assets|build|renderer)/', message: 'The engine stands alone.' },
      ),
      'no-restricted-globals': ['error', 'Date', 'performance', 'globalThis'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  { files: ['app/**/*.ts'], rules: restrictImports(engineByName) },
  {
    files: ['renderer/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended],
    rules: restrictImports(engineByName, {
      regex: '^(node:|electron$)',
      message: 'The renderer is sandboxed.',
    }),
  },
);
