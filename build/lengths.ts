// Measures how long each preset lasts, for the cards at set-up, and which mixes of rules seldom end.

import { PRESETS, STANDARD_BOARD, type Board, type Rules } from '@property-tycoon/engine';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { measureLength } from '../app/boards/length';
import type { Length } from '../app/shared/contract/boards';
import sandcastleBay from '../assets/boards/sandcastle-bay.json';

const GAMES = 200;
const SEATS = [2, 3, 4, 5, 6];
const FILE = path.join(__dirname, '../renderer/screens/setup/lengths.json');

const MIXES: Partial<Rules>[] = [
  {},
  { trading: false },
  { trading: false, dealtDeeds: 4 },
  { startingCash: 3000 },
  { startingCash: 5000 },
  { startingCash: 10_000 },
  { startingCash: 20_000 },
  { goBonus: 200 },
  { goBonus: 500 },
  { goBonus: 1000 },
  { goBonus: 2000 },
  { freeParking: 'finesAndTaxes' },
  { auctions: false },
];

function measure(rules: Rules, players: number): Length {
  const board = rules === PRESETS.pocket ? (sandcastleBay as Board) : STANDARD_BOARD;
  return measureLength({ board, rules, players, games: GAMES });
}

const lengths = Object.entries(PRESETS).map(([name, rules]) => {
  const measured = SEATS.map((seats) => measure(rules, seats));
  console.log(name, measured.map(({ turns, unfinished }) => `${turns} (${unfinished})`).join('  '));
  return `  "${name}": [${measured.map(({ turns }) => String(turns)).join(', ')}]`;
});
writeFileSync(FILE, `{\n${lengths.join(',\n')}\n}\n`);

for (const mix of MIXES) {
  const shares = [2, 3, 4, 6].map((seats) => measure({ ...PRESETS.tycoon, ...mix }, seats).unfinished);
  console.log(JSON.stringify(mix), shares.join('  '));
}
