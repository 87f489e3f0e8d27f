// The fronts of the town's streets, from the humblest to the grandest. Each is SVG paths in named paints, so that it
// can take the colour of any group, and be lit at night.

import type { Board } from '@property-tycoon/engine';
import { deedAt, layoutOf } from '@property-tycoon/engine/rules';
import { mix, NAVY } from '../ui/art/colours';

/** A frontage stands on the foot of this box. A narrow square may cut 4 from either side. */
export const FRONTAGE = { width: 64, height: 44 };

type Paint = 'wall' | 'pale' | 'shade' | 'roof' | 'trim' | 'glass' | 'leaf' | 'sea' | 'gold' | 'coral';
export type Frontage = [Paint, string][];

const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;
const arch = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y + height}v${width / 2 - height}a1 1 0 0 1 ${width} 0v${height - width / 2}Z`;
const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a1 1 0 0 1 ${2 * radius} 0a1 1 0 0 1 ${-2 * radius} 0Z`;
const gable = (x: number, y: number, width: number, rise: number): string =>
  `M${x} ${y}l${width / 2} ${-rise}l${width / 2} ${rise}Z`;
const onion = (x: number, y: number, r: number): string =>
  `M${x - 0.7 * r} ${y}c${-r} ${-1.2 * r} ${0.5 * r} ${-1.4 * r} ${0.7 * r} ${-2.4 * r}c${0.2 * r} ${r} ${1.7 * r} ${1.2 * r} ${0.7 * r} ${2.4 * r}Z`;
const flag = (x: number, y: number): string => `M${x} ${y}l5 1.5l-4.2 1.5v3h-.8Z`;
const at = (places: number[], draw: (place: number) => string): string => places.map(draw).join('');
const panes = (xs: number[], ys: number[], width: number, height: number): string =>
  at(xs, (x) => at(ys, (y) => box(x, y, width, height)));
const stripes = (xs: number[], y: number): string => at(xs, (x) => `M${x} ${y}h3v4a1 1 0 0 1-3 0Z`);

const NET_LOFTS: Frontage = [
  ['sea', box(0, 31, 64, 13)],
  ['wall', box(6, 15, 15, 29) + gable(6, 15.2, 15, 8)],
  ['shade', box(23, 22, 14, 22) + gable(23, 22.2, 14, 7) + panes([6], [20, 25, 30, 35, 40], 15, 0.8)],
  ['roof', 'M4 16l9.5-11L23 16h-2.5l-7-7.5-7 7.5ZM21.5 23l8.5-9.5 8.5 9.5H36l-6-6.3-6 6.3Z'],
  ['trim', box(10, 33, 7, 11) + disc(30, 35, 3.6) + 'M48 11v23H38.5Z'],
  ['glass', box(11, 17, 5, 6) + box(28, 23, 4, 4)],
  ['coral', disc(30, 35, 1.7) + 'M50 8q9 12 9 26h-9Z'],
  ['roof', box(48.4, 7, 1.2, 30) + 'M38 36h23q-2 7-7 8H43q-4-2-5-8Z'],
  ['trim', box(39, 37.5, 21, 1.2)],
];

const COTTAGES: Frontage = [
  ['leaf', disc(54, 19, 8) + disc(59, 27, 5)],
  ['coral', box(9, 9, 4, 8) + box(38, 13, 4, 8)],
  ['trim', disc(13, 6, 2) + disc(17, 4.4, 2.6) + box(32, 28, 27, 16)],
  ['wall', box(5, 25, 27, 19)],
  ['roof', 'M3 26l4-12h23l4 12Z'],
  ['shade', 'M32 29l2-11h23l4 11Z'],
  ['trim', box(15, 19, 7, 6) + gable(14, 19.2, 9, 4) + panes([7, 23], [30], 7, 8)],
  ['glass', box(16.5, 20, 4, 4) + panes([8, 24], [31], 5, 6) + panes([35, 51], [32], 5, 5)],
  ['roof', arch(16, 32, 5, 12)],
  ['shade', arch(43, 33, 5, 11)],
  ['leaf', at([4, 9, 35, 53, 58], (x) => arch(x - 3, 40, 6, 4))],
];

const FUNFAIR: Frontage = [
  ['trim', disc(42, 20, 16)],
  ['pale', disc(42, 20, 14.4)],
  ['trim', box(41.4, 4, 1.2, 32) + box(26, 19.4, 32, 1.2) + 'M31 8l23 23-1 1L30 9ZM53 8l1 1-23 23-1-1Z'],
  ['roof', 'M42 18l10 26h-2.4L42 24l-7.6 20H32Z'],
  ['shade', disc(42, 4.6, 3) + disc(57.4, 20, 3) + disc(26.6, 20, 3) + disc(42, 35.4, 3)],
  ['gold', at([31, 53], (x) => disc(x, 9, 3) + disc(x, 31, 3)) + disc(42, 20, 2.6)],
  ['trim', 'M10 15h9l5 29H5Z'],
  ['wall', 'M9.3 19l10.2-2 .8 5L8.3 25ZM7.5 30l13.6-3.5.9 5L6.4 36ZM5.6 41l17.2-4.5.9 5L14 44H5Z'],
  ['shade', onion(14.5, 15, 5)],
  ['glass', arch(12, 37, 5, 7)],
];

const SHOPS: Frontage = [
  ['wall', 'M4 44V13h5V9h4V6h8v3h4v4h5v31Z'],
  ['pale', box(30, 15, 30, 29)],
  ['roof', 'M30 15l3-6h24l3 6Z' + box(50, 5, 4, 5)],
  ['trim', panes([8, 19], [15], 7, 9) + disc(17, 10.5, 1.7) + box(4, 27, 56, 17)],
  ['glass', panes([9, 20], [16], 5, 7) + panes([34, 42.5, 51], [18], 5, 6)],
  ['glass', box(6, 33, 14, 8) + box(22, 33, 6, 11) + box(34, 33, 6, 11) + box(42, 33, 16, 8)],
  ['trim', stripes([6, 12, 18, 24, 36, 42, 48, 54], 28)],
  ['coral', stripes([3, 9, 15, 21, 27], 28)],
  ['shade', stripes([33, 39, 45, 51, 57], 28) + box(3, 26, 57, 2)],
  ['gold', at([9, 13, 17, 46, 50, 54], (x) => arch(x - 1.5, 38, 3, 3))],
];

const LIDO: Frontage = [
  ['trim', 'M4 44V25h46q10 0 10 9v10ZM10 25V15h31q7 0 7 7v3Z'],
  ['wall', box(15, 7, 10, 37) + box(17, 4, 6, 3)],
  ['shade', 'M25 13h18q5 0 6 3H25ZM25 23.5h26q7 0 9 3.5H25Z' + box(8, 13, 7, 3) + box(3, 23.5, 12, 3.5)],
  ['glass', 'M27 18h18q2 1 2 4H27ZM27 29h29q3 2 3 5H27Z' + box(18.5, 14, 3, 16) + disc(9.5, 31.5, 2.4)],
  ['trim', panes([33, 40, 47, 53], [29], 1, 5) + panes([33, 40], [18], 1, 4) + disc(20, 10, 2)],
  ['coral', flag(36, 7)],
  ['wall', box(25, 36, 35, 2)],
  ['sea', 'M2 44v-4' + 'q3.75-2.6 7.5 0'.repeat(8) + 'v4Z'],
];

const CRESCENT: Frontage = [
  ['shade', panes([8, 21.5, 38.5, 52], [5], 4, 5)],
  ['roof', 'M3 13l3-5h52l3 5Z'],
  ['wall', box(3, 13, 58, 31)],
  ['pale', at([6, 25, 44], (x) => `M${x} 15q7-3 14 0v29h-14Z`)],
  ['trim', box(2, 12, 60, 1.8) + box(3, 34, 58, 10)],
  ['glass', panes([8, 14, 27, 33, 46, 52], [16.5], 4, 4.5) + panes([8, 14, 27, 33, 46, 52], [26], 4, 6.5)],
  ['shade', at([5, 24, 43], (x) => `M${x} 26q3-1 4-3.5h8q1 2.5 4 3.5Z`)],
  ['roof', panes([5.5, 24.5, 43.5], [32, 34], 15, 1) + at([7, 26, 45], (x) => arch(x, 36.5, 4.5, 7.5))],
  ['glass', panes([14, 33, 52], [37], 5, 4)],
];

const PICTURE_HOUSE: Frontage = [
  ['shade', box(4, 20, 56, 24)],
  ['wall', 'M12 44V14h7V9h26v5h7v30Z'],
  ['trim', box(27, 3, 10, 26) + panes([14, 48], [16], 2, 12) + panes([22, 40], [11], 2, 17)],
  ['coral', box(29, 5, 6, 23)],
  ['gold', at([8, 13.5, 19, 24.5], (y) => disc(32, y, 1.7)) + 'M8 28h48l-2 6H10Z'],
  ['trim', box(13, 29.3, 38, 3.2) + panes([6, 53], [36], 5, 6)],
  ['roof', panes([16, 25, 37, 43], [30.3], 5, 1.2) + box(15, 34, 34, 10)],
  ['glass', panes([17, 25, 33, 41], [36], 6, 8) + panes([6.5, 54.5], [22], 3, 4)],
];

const PIER: Frontage = [
  ['sea', box(0, 36, 64, 8)],
  ['roof', panes([4, 13, 22, 31, 40, 49, 58], [34], 1.6, 10) + box(0, 33, 64, 2.4)],
  ['trim', box(17, 21, 30, 12) + panes([5, 50], [24], 9, 9) + box(0, 30, 64, 1)],
  ['wall', 'M20 20a12 12 0 0 1 24 0Z' + onion(9.5, 24, 5) + onion(54.5, 24, 5)],
  ['pale', 'M28 20q0-9 4-12q4 3 4 12Z'],
  ['shade', box(15, 19.5, 34, 2.6)],
  ['gold', flag(31.6, 2.4)],
  ['glass', at([7.5, 20, 26.7, 33.3, 40, 52.5], (x) => arch(x, 25, 4, 8))],
  ['trim', panes([7, 25, 43], [39], 4, 0.9) + panes([16, 34, 52], [41], 4, 0.9)],
];

const VILLA: Frontage = [
  ['leaf', disc(9, 24, 7) + disc(7, 32, 6) + 'M57 12q7 16 3 32h-6q-4-16 3-32Z'],
  ['trim', box(13, 21, 28, 23)],
  ['shade', 'M10 22l7-9h24v9Z' + box(19, 9, 3, 5)],
  ['pale', box(39, 14, 13, 30)],
  ['wall', gable(37, 14.5, 17, 12) + gable(20, 33, 14, 5) + panes([14.5, 21, 29.5, 36], [24], 1.6, 5)],
  ['glass', panes([16.3, 31.3], [24], 4.5, 5) + arch(43, 17, 5, 8) + arch(43, 29, 5, 9)],
  ['glass', panes([15, 34], [34], 3.6, 5)],
  ['roof', arch(24.5, 34, 5, 10)],
  ['leaf', 'M3 44v-2q0-2 2-2h15q2 0 2 2v2ZM32 44v-2q0-2 2-2h25q2 0 2 2v2Z'],
  ['coral', at([8, 15, 37, 45, 53], (x) => disc(x, 41.7, 1))],
];

const PALACE: Frontage = [
  ['pale', box(4, 28, 56, 16)],
  ['wall', onion(32, 22, 8) + onion(11, 26, 5) + onion(53, 26, 5)],
  ['shade', 'M32 3c1.6 8 13.6 9.6 5.6 19H34q6-8-2-19Z'],
  ['trim', box(23, 22, 18, 22) + panes([5.5, 47.5], [26], 11, 18) + panes([19, 43], [15], 2, 29)],
  ['gold', onion(20, 15, 2) + onion(44, 15, 2) + box(22, 21.5, 20, 2) + panes([5, 47], [25.5], 12, 1.6)],
  ['gold', disc(32, 3.4, 1.3) + disc(11, 14, 1) + disc(53, 14, 1)],
  ['glass', at([25, 30.2, 35.4], (x) => arch(x, 25.5, 3.6, 6)) + at([8.5, 50.5], (x) => arch(x, 30, 5, 10))],
  ['shade', arch(28, 33.5, 8, 10.5)],
  ['leaf', at([17, 41], (x) => arch(x, 38, 6, 6))],
];

const FRONTAGES = [NET_LOFTS, COTTAGES, FUNFAIR, SHOPS, LIDO, CRESCENT, PICTURE_HOUSE, PIER, VILLA, PALACE];

/** A board's groups are spread along the frontages by price. Only with more groups than frontages is one used twice. */
export function frontageOf(board: Board, street: number): Frontage {
  const groups = layoutOf(board)
    .sets.filter(([first]) => board.squares[first].kind === 'street')
    .sort(([one], [other]) => deedAt(board, one).price - deedAt(board, other).price);
  const rank = groups.findIndex((group) => group.includes(street));
  const stride = Math.max(1, (FRONTAGES.length - 1) / Math.max(1, groups.length - 1));
  return FRONTAGES[Math.round(rank * stride) % FRONTAGES.length];
}

export function paintsOf(colour: string, isNight: boolean): Record<Paint, string> {
  const lit = (paint: string): string => (isNight ? mix(paint, '#1c2a55', 0.3) : paint);
  return {
    wall: lit(colour),
    pale: lit(mix(colour, '#fff7e2', 0.55)),
    shade: lit(mix(colour, NAVY, 0.3)),
    roof: isNight ? '#0c1b2c' : mix(colour, NAVY, 0.78),
    trim: isNight ? '#a9afc6' : '#fffaec',
    glass: isNight ? '#ffd873' : '#24506b',
    leaf: lit('#3f8f6f'),
    sea: lit('#2b93a3'),
    gold: '#f0a92e',
    coral: lit('#d9533b'),
  };
}
