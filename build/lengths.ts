// Measures how long each preset lasts, for the cards at set-up, and which mixes of rules seldom end.

import { PRESETS, STANDARD_BOARD, type Board, type Rules } from '@property-tycoon/engine';
import { playGame } from '@property-tycoon/engine/computer';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import sandcastleBay from '../assets/boards/sandcastle-bay.json';

const GAMES = 200;
/** Far more than an evening's play. */
const MAX_ROUNDS = 150;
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

/** The median game's turns, or null if half or more do not end, and the share that do not. */
function measure(rules: Rules, seats: number): { turns: number | null; unfinished: number } {
  const levels = new Array<'normal'>(seats).fill('normal');
  const board = rules === PRESETS.pocket ? (sandcastleBay as Board) : STANDARD_BOARD;
  const finished = Array.from({ length: GAMES }, (_, seed) =>
    playGame({ board, rules, levels, seed, maxRounds: MAX_ROUNDS }),
  ).filter((game) => game.finished);
  const turns = finished.map((game) => game.turns).sort((one, other) => one - other);
  return { turns: turns[GAMES / 2] ?? null, unfinished: (GAMES - finished.length) / GAMES };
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
