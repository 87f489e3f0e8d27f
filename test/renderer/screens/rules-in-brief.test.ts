import { STANDARD_BOARD } from '@property-tycoon/engine';
import { OPTIONS, PRESETS } from '@property-tycoon/engine/internal';
import { rulesInBrief } from '../../../renderer/screens/dialogs/rules-in-brief';
import { RULE_TOPICS } from '../../../renderer/screens/setup/house-rules';

const told = (changes, minutes = null) =>
  rulesInBrief(STANDARD_BOARD, { ...PRESETS.veteran, ...changes }, minutes)
    .map(({ text }) => text)
    .join(' ');

test.each(Object.entries(OPTIONS))('How to play follows %s', (name, { holds, choices }) => {
  const values = choices ?? (holds === 'flag' ? [true, false] : [2, 3]);
  expect(new Set(values.map((value) => told({ [name]: value }))).size).toBe(values.length);
});

test('it gives the endings, the Go bonus and what the pot collects', () => {
  const text = told({ roundLimit: 25, goBonus: 50, freeParking: 'finesAndTaxes' }, 30);
  expect(text).toContain(
    'Once the 30-minute clock runs out, or round 25 is reached, that round is the last.',
  );
  expect(text).toContain('Stopping exactly on it pays £50 more.');
  expect(text).toContain('Taxes, fines and bail go into the pot');
});

test('set-up shows every rule once', () => {
  expect(Object.values(RULE_TOPICS).flat().sort()).toEqual(Object.keys(OPTIONS).sort());
});
