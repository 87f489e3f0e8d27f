import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

/** Two words in a row, or one with a capital. */
const WORDS = '/[A-Za-z’]{2,}[,:]? [a-z]{2,}|^(?!Property Tycoon$)[A-Z][a-z]+( |[.…!?:]?$)/';
const TEXT = `JSXText[value=/[A-Za-z]{2}/], Literal[value=${WORDS}], TemplateElement[value.raw=${WORDS}]`;
const SPOKEN =
  'JSXAttribute[name.name=/^(aria-label|title|placeholder|alt|label)$/] > Literal[value=/[a-z]{2}/]';
const MESSAGE = 'CallExpression[callee.name=/^(t|rich|phrase|message)$/]';
const NOT_SHOWN = [
  `${MESSAGE} > *`,
  `${MESSAGE} > TemplateLiteral > *`,
  'JSXAttribute[name.name=/^(className|style)$/] *',
  'CallExpression[callee.property.name=/^(querySelector|closest|includes)$/] > *',
  'CallExpression[callee.name="matchMedia"] > *',
  'BinaryExpression[operator=/==/] > *',
  'SwitchCase > *.test',
  'Property > *.key',
  'Property[key.name="keys"] > ArrayExpression > *',
  'Literal[regex]',
  'VariableDeclarator[id.name=/^FONTS$|[sS]elector$/] *',
  'TSLiteralType > *',
];

function onlyMessages(exceptions = []) {
  const bare = `:matches(${TEXT}, ${SPOKEN}):not(${[...NOT_SHOWN, ...exceptions].join(', ')})`;
  return {
    'no-restricted-syntax': [
      'error',
      { selector: bare, message: 'Bare text cannot be translated: see docs/languages.md.' },
      {
        selector: 'CallExpression[callee.name=/^(t|rich)$/]:not(:function *)',
        message: 'The language is not known when a module loads: use phrase.',
      },
    ],
  };
}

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
  { files: ['{app,renderer}/**/*.{ts,tsx}'], rules: onlyMessages() },
  {
    // What these throw is for a programmer, and goes to the error log. A character keeps their name.
    files: [
      'app/flow/**',
      'app/shared/words/voices/**',
      'app/desktop/window/recovery.ts',
      'app/boards/sheets/archive.ts',
      'engine/src/**',
      'renderer/game/common/game-context.ts',
    ],
    rules: onlyMessages(['NewExpression[callee.name=/Error$/] *', 'Property[key.name="name"] > *']),
  },
  {
    files: [
      // English, for programmers and the command line.
      'app/cli/**',
      'app/flow/machine.ts',
      'app/boards/load.ts',
      'app/shared/{,schemas/}position.ts',
      'app/shared/puzzles/box.ts',
      'engine/src/analysis/{play,referee}.ts',
      'engine/src/arguments/**',
      'engine/src/model/problems.ts',
      'engine/src/rules/opening.ts',
      'engine/src/schemas/{checks,rules}.ts',
      // The English that spreadsheets and cards are written in.
      'app/boards/tables/{headings,rents}.ts',
      'app/shared/wording/{amounts,sentence,wordings}.ts',
      // Names of languages, and of notes.
      'app/shared/languages.ts',
      'renderer/sound/waltz.ts',
    ],
    rules: { 'no-restricted-syntax': 'off' },
  },
  {
    files: ['{app,renderer}/**/*.{ts,tsx}'],
    ignores: ['app/cli/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          name: '@property-tycoon/engine',
          importNames: ['describeEvent', 'explainRefusal'],
          message: 'This speaks only English: use the one in app/shared/words/phrases.',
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
