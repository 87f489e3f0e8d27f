// The games that the evaluator is trained on: any number of seats, mixed rules and endings, and boards of many shapes.

import {
  PRESETS,
  STANDARD_BOARD,
  type Board,
  type Card,
  type Rules,
  type Square,
} from '@property-tycoon/engine';
import { namedSquare, withNamedSquare } from '@property-tycoon/engine/rules';
import dayTrip from '../../assets/boards/day-trip.json';
import { randomBelow, shuffled, type RandomState } from '../../engine/src/model/random';

export const DAY_TRIP = dayTrip as Board;

export interface Setting {
  board: Board;
  rules: Rules;
  seats: number;
  /** The round in which time is called, in a timed game. */
  lastRound?: number;
}

export function pick<Item>(random: RandomState, ...items: Item[]): Item {
  return items[randomBelow(random, items.length)];
}

/** From 0 up to 1. */
export function fraction(random: RandomState): number {
  return randomBelow(random, 2 ** 30) / 2 ** 30;
}

/** Cards of the kinds that the standard decks lack. */
const OTHER_CARDS: Card[] = [
  { text: 'Go forward', effect: { kind: 'forward', steps: 4 } },
  { text: 'Miss two turns', effect: { kind: 'missTurns', turns: 2 } },
  { text: 'Take a train', effect: { kind: 'nearest', to: 'station', times: 2 } },
];

const RENT_CURVES = [
  [1, 5, 14, 38, 47, 55, 62],
  [1, 4, 11, 26, 32, 37, 42],
  [1, 4, 8, 15, 20, 25, 30],
];

/** A playable board whose size, groups, prices, rents, salary and bail are all its own. */
export function generatedBoard(random: RandomState): Board {
  const spread = (most: number): number => most ** (2 * fraction(random) - 1);
  const size = pick(random, 20, 24, 28, 32, 36, 40, 44, 48, 56);
  const [money, yieldOfBoard] = [spread(1.6) * Math.sqrt(40 / size), spread(1.4)];
  const fixed: Square[] = [
    { name: 'Jail', kind: 'jail' },
    { name: 'Parking', kind: 'freeParking' },
    { name: 'Arrest', kind: 'goToJail' },
  ];
  const some = (share: number, square: Square): Square[] =>
    new Array<Square>(Math.round(size * share * spread(1.6))).fill(square);
  const others = [
    ...fixed,
    ...some(0.08, { name: 'Station', kind: 'station', price: 200 }),
    ...some(0.04, { name: 'Utility', kind: 'utility', price: 150 }),
    ...some(0.04, { name: 'Tax', kind: 'tax', amount: pick(random, 100, 150, 200) }),
    ...Object.keys(STANDARD_BOARD.decks).flatMap((deck) => some(0.06, { name: 'Card', kind: 'card', deck })),
  ];
  const count = size - 1 - others.length;
  const streets: Square[] = [];
  const groupColours: Record<string, string> = {};
  const sizes = pick(random, [2, 3, 3, 3], [2, 3, 3, 3], [2], [2, 3], [2, 3, 4]);
  while (streets.length < count) {
    const left = count - streets.length;
    const length = left <= 3 ? left : Math.min(left - 2, pick(random, ...sizes));
    const group = `Group ${streets.length}`;
    const price = (60 + (340 * streets.length) / count) * money;
    const houseCost = Math.round(price * 0.6 * spread(1.4));
    const base = price * 0.08 * yieldOfBoard * spread(1.35);
    const curve = pick(random, ...RENT_CURVES);
    const street = { name: 'Street', kind: 'street', group } as const;
    groupColours[group] = '#808080';
    for (let place = 0; place < length; place++) {
      const dearer = 1 + place * 0.06;
      const rents = curve.map((times) => Math.ceil(base * dearer * times));
      streets.push({ ...street, price: Math.round(price * dearer), houseCost, rents });
    }
  }
  const slots = shuffled(random, [...others, ...streets.map(() => undefined)]);
  const squares = [
    { name: 'Go', kind: 'go' } as Square,
    ...slots.map((square) => square ?? streets.shift()!),
  ];
  const decks = Object.entries(STANDARD_BOARD.decks).map(([deck, cards]) => [
    deck,
    [...cards, pick(random, ...OTHER_CARDS)].map(({ text, effect }) => {
      const to = namedSquare(effect);
      return { text, effect: to ? withNamedSquare(effect, Math.ceil((to * size) / 40)) : effect };
    }),
  ]);
  return {
    ...STANDARD_BOARD,
    name: 'Generated',
    squares: squares.map((square, index) => ({ ...square, name: `${square.name} ${index + 1}` })),
    decks: Object.fromEntries(decks) as Board['decks'],
    groupColours,
    salary: pick(random, 100, 200, 200, 200, 300),
    bail: pick(random, 25, 50, 50, 100),
  };
}

function mixedRules(random: RandomState): Rules {
  const flag = (): boolean => pick(random, true, false);
  return {
    ...PRESETS.tycoon,
    startingCash: pick(random, 750, 1000, 1500, 1500, 2000, 3000),
    dealtDeeds: pick(random, 0, 0, 2, 4),
    lapBeforeBuying: flag(),
    goBonus: pick(random, 0, 0, 200),
    auctions: pick(random, true, true, false),
    auctionFloor: pick(random, 0, 50),
    housesBeforeHotel: pick(random, 4, 5),
    limitedBuildings: flag(),
    buildingRefund: pick(random, 50, 50, 100),
    mortgageInterest: pick(random, 0, 10, 10),
    trading: pick(random, true, true, true, true, false),
    jail: pick(random, 'wait', 'doubles'),
    activeInJail: flag(),
    freeParking: pick(random, 'none', 'fines', 'finesAndTaxes'),
    bankruptTo: pick(random, 'bank', 'creditor'),
    bidStep: pick(random, 1, 10, 25),
    tradeJailCards: flag(),
    transferInterest: flag(),
    auctionEstates: flag(),
    manageInJail: flag(),
  };
}

/** `boards` are generated ones to choose from, since working out a board's odds takes longer than a game. */
export function mixedSetting(random: RandomState, boards: Board[]): Setting {
  const generated = pick(random, ...boards);
  const board = pick(random, STANDARD_BOARD, STANDARD_BOARD, STANDARD_BOARD, DAY_TRIP, generated, generated);
  const { tycoon, classic, family, veteran } = PRESETS;
  const mixed = mixedRules(random);
  const rarer = pick(random, veteran, family);
  const rules = pick(random, tycoon, tycoon, tycoon, tycoon, classic, rarer, mixed, mixed);
  const seats = pick(random, 3, 3, 4, 4, 4, 4, 4, 5, 6);
  const setting = { board, rules, seats };
  const rounds = 8 + randomBelow(random, 40);
  switch (randomBelow(random, 20)) {
    case 0:
      return { ...setting, lastRound: rounds };
    case 1:
    case 2:
      return { ...setting, rules: { ...rules, roundLimit: rounds } };
    case 3:
      return { ...setting, rules: { ...rules, targetWorth: rules.startingCash * pick(random, 2, 3, 4) } };
    case 4:
      return { ...setting, rules: { ...rules, endAtFirstBankruptcy: true } };
    default:
      return setting;
  }
}
