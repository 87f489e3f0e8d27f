import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import RELEASED from './released-exports.json';

/** The public entries hold what version 1.0 had, and these. */
const ADDED = {
  '@property-tycoon/engine': {
    values: 'BoardError GameError RulesError STANDARD_BOARD checkBoard checkGame checkRules',
    types: 'Problem',
  },
  '@property-tycoon/engine/computer': {
    values: 'BotError CHARACTERS MAX_SPIRITS createLevelBot',
    types: 'Bot BotOptions Character CreateBot DecisionContext Entrant NamedBot',
  },
};

const ROOT = path.join(__dirname, '../..');
const sourceOf = (entry) => path.join(ROOT, 'engine/src', `${entry.split('/')[2] ?? 'index'}.ts`);
const namesIn = (...lists) => (lists.join(' ').match(/\w+/g) ?? []).sort();
const program = ts.createProgram(Object.keys(RELEASED).map(sourceOf), { noLib: true, types: [] });

function exportsOf(entry) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry)));
  const values = Object.keys(jest.requireActual(entry)).sort();
  const names = checker.getExportsOfModule(module).map(({ name }) => name);
  return { values, types: names.filter((name) => !values.includes(name)).sort() };
}

test.each(Object.entries(RELEASED))('%s keeps every name of version 1.0', (entry, released) => {
  const { values, types } = exportsOf(entry);
  expect(namesIn(released.values).filter((name) => !values.includes(name))).toEqual([]);
  expect(namesIn(released.types).filter((name) => !types.includes(name))).toEqual([]);
});

describe.each(Object.entries(ADDED))('%s', (entry, added) => {
  const values = namesIn(RELEASED[entry].values, added.values);
  const types = namesIn(RELEASED[entry].types, added.types);

  test('exports these names and no others', () => {
    expect(exportsOf(entry)).toEqual({ values, types });
  });

  test('has every export in the manual', () => {
    const manual = readFileSync(path.join(ROOT, 'docs/engine.md'), 'utf8');
    expect([...values, ...types].filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
  });
});
