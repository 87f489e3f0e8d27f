import { readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import DOCUMENTED from './exports.json';

const ROOT = path.join(__dirname, '../..');
const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const sourceOf = (entry) => path.join(ROOT, 'engine/src', `${entry.split('/')[2] ?? 'index'}.ts`);
const ENTRIES = Object.keys(JSON.parse(read('engine/package.json')).exports)
  .filter((entry) => entry !== './package.json')
  .map((entry) => path.posix.join('@property-tycoon/engine', entry));
const program = ts.createProgram(ENTRIES.map(sourceOf), { noLib: true, types: [] });

function namesIn(entry) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(sourceOf(entry)));
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

describe.each(Object.entries(DOCUMENTED))('%s', (entry, pinned) => {
  test('exports these names and no others', () => {
    const values = Object.keys(jest.requireActual(entry)).sort();
    const types = namesIn(entry).filter((name) => !values.includes(name));
    expect({ values: values.join(' '), types: types.sort().join(' ') }).toEqual(pinned);
  });

  test('has every export in the manual', () => {
    const manual = read('docs/engine.md');
    expect(namesIn(entry).filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
  });
});

test('no name is in two entries', () => {
  const names = ENTRIES.flatMap(namesIn);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
