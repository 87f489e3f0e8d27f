import { PRESETS, STANDARD_BOARD } from '@property-tycoon/engine';
import { OPTIONS } from '@property-tycoon/engine/rules';
import { rulesInBrief } from '../../../renderer/screens/dialogs/rules-in-brief';
import { RULE_TOPICS } from '../../../renderer/screens/setup/house-rules';

const told = (changes, minutes = null) =>
  rulesInBrief(STANDARD_BOARD, { ...PRESETS.veteran, ...changes }, minutes)
    .flatMap(({ points }) => points)
    .join(' ');

test.each(Object.entries(OPTIONS))('How to play follows %s', (name, { holds, choices }) => {
  const values = choices ?? (holds === 'flag' ? [true, false] : [2, 3]);
  expect(new Set(values.map((value) => told({ [name]: value }))).size).toBe(values.length);
});

test('it gives the endings, the Go bonus and what the pot collects', () => {
  const text = told({ roundLimit: 25, goBonus: 50, freeParking: 'finesAndTaxes' }, 30);
  expect(text).toContain('The round in which the 30-minute clock runs out is the last.');
  expect(text).toContain('The game lasts for 25 rounds at most.');
  expect(text).toContain('Stopping exactly on Go pays £50 more.');
  expect(text).toContain('Taxes, fines and bail go into the pot');
});

test('set-up shows every rule once', () => {
  expect(RULE_TOPICS.flatMap(({ rules }) => rules).sort()).toEqual(Object.keys(OPTIONS).sort());
});
