import * as engine from '@property-tycoon/engine';
import { readFileSync } from 'node:fs';
import path from 'node:path';

const VALUES =
  `BANK POT PRESETS STANDARD_BOARD calculateRent canBuildHotel canBuildHouse createGame describeEvent explainRefusal
  hasMonopoly legalActions meansOf ranking refusalOf step worthOf`.split(/\s+/);
const TYPES =
  `Action Board Card CardEffect Decision Deed Game GameEvent GameOptions Offer Player PresetName Refusal
  Rules Square Standing StepResult Street Table`.split(/\s+/);

const read = (file) => readFileSync(path.join(__dirname, '../..', file), 'utf8');

test('the public values are these and no others', () => {
  expect(Object.keys(engine).sort()).toEqual(VALUES);
});

test('the public types are these and no others', () => {
  const lists = [...read('engine/src/index.ts').matchAll(/\{([^}]+)\}/g)];
  const names = lists.flatMap(([, list]) => list.split(',').map((name) => name.replace('type ', '').trim()));
  expect(names.filter((name) => !VALUES.includes(name)).sort()).toEqual(TYPES);
});

test('the manual names every export', () => {
  const manual = read('docs/engine.md');
  expect([...VALUES, ...TYPES].filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual))).toEqual([]);
});
