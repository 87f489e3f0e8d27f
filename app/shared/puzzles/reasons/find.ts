// The reasons that hold between two answers, each weighed roughly in money.

import { calculateRent, type Table } from '@property-tycoon/engine';
import {
  AVERAGE_ROLL,
  deedAt,
  deedsOf,
  layoutOf,
  rivalsOf,
  streetAt,
  type Payment,
} from '@property-tycoon/engine/rules';
import type { REASONS } from '../../words/reasons';
import {
  bestIncome,
  betterGroup,
  fundsOf,
  incomeOf,
  newGroup,
  newHope,
  topRent,
  type Prospect,
} from './prospects';

/** A rent counts for this many laps, and for this share of that if it hangs on a street still for sale. */
const [LAPS, HOPE] = [4, 0.4];
/** A figure must be this many times another to be held against it. */
const TELLING = 1.25;
/** The chance, roughly, of meeting the worst rent before there is money to pay it. */
const PERIL = 0.4;

/** The tables that the better answer and the worse lead to, and any sale on the way to each. */
export interface Fork {
  seat: number;
  before: Table;
  good: Table;
  bad: Table;
  goodSale?: Payment;
  badSale?: Payment;
}

export interface Finding extends Partial<Prospect> {
  kind: keyof typeof REASONS;
  weight: number;
  /** In place of the kind's usual one. */
  lesson?: string;
  rival?: number;
  /** Another group, or what was bought. */
  second?: string;
  /** By the names that the sentence has for them: its amounts of money, and the cases that it selects. */
  sums?: Record<string, number | undefined>;
  cases?: Record<string, string | number>;
}

/** Nothing, if the reason does not hold. */
type Found = Finding | false | undefined;

/** What a prospect adds to the best that `seat` could do at a table. */
const worthOver = (table: Table, seat: number, { income }: Prospect): number =>
  LAPS * (income - bestIncome(table, seat));

/** The reasons for a deal and against it are the same, from the side of whoever gains by it. */
export function ofDeal({ seat, good, bad }: Fork, rival: number, isGood: boolean): Found[] {
  const [done, undone, gainer, loser] = isGood ? [good, bad, seat, rival] : [bad, good, rival, seat];
  const [rise, fall] = [gainer, loser].map((side) => bestIncome(done, side) - bestIncome(undone, side));
  const [sum, against] = [gainer, loser].map((side) => done.players[side].cash);
  const [won, lost] = [betterGroup(done, undone, gainer), newGroup(done, undone, loser)];
  const hope = newHope(done, undone, gainer);
  const [count, had] = [done, undone].map(
    (table) => deedsOf(table, gainer).filter((deed) => table.board.squares[deed].kind === 'station').length,
  );
  const [withAll, without] = [done, undone].map((table) => incomeOf({ ...table, mortgaged: [] }, gainer));
  const deal = { rival, second: lost?.group, cases: { who: isGood ? 'you' : 'rival', count } };
  const race = (gain: 'group' | 'more' | 'cash', about: Prospect, weight: number): Finding => ({
    ...about,
    ...deal,
    kind: isGood ? 'goodRace' : 'badRace',
    lesson: gain === 'group' ? undefined : 'price',
    weight,
    sums: { sum, against, less: lost?.rent },
    cases: { gain, loss: lost ? (lost.isBuilt ? 'less' : 'bare') : 'none' },
  });
  const rent = done.board.stationRents.slice(0, count).at(-1);
  const isFarAhead = won && rise > fall && (!lost?.isBuilt || won.rent >= TELLING * lost.rent);
  // Rents that are alike on the deeds may be paid far more often on one group than on the other.
  const isMoreVisited = won && lost?.isBuilt && fall > 0 && rise > TELLING * fall;
  return [
    isFarAhead && race(won.was === undefined ? 'group' : 'more', won, LAPS * rise),
    lost && sum > TELLING * against && race('cash', lost, sum - undone.players[gainer].cash - LAPS * fall),
    isMoreVisited && {
      ...won,
      ...deal,
      kind: 'visited',
      weight: LAPS * (rise - fall),
      sums: { gain: rise, less: fall },
    },
    hope && { ...hope, ...deal, kind: 'dealHope', weight: HOPE * worthOver(done, gainer, hope) },
    count > had && count > 2 && { ...deal, rent, kind: 'stations', weight: LAPS * (withAll - without) },
  ];
}

/** A rival wins the auction, and with it a group or the hope of one, or keeps one from the player. */
function ofLettingGo({ seat, good, bad, badSale, goodSale }: Fork): Found[] {
  if (!badSale || badSale.from === seat) return [];
  const rival = badSale.from;
  const sale = { rival, sums: { sum: badSale.amount, against: goodSale?.amount } };
  const [won, hope] = [betterGroup(bad, good, rival), newHope(bad, good, rival)];
  const mine = newGroup(good, bad, seat);
  const kind = won?.was === undefined ? 'armed' : goodSale?.from === rival && 'notPushed';
  return [
    won && kind && { ...won, ...sale, kind, weight: worthOver(good, rival, won) },
    hope && { ...hope, ...sale, kind: 'saleHope', weight: HOPE * worthOver(bad, rival, hope) },
    mine?.isBuilt && { ...mine, ...sale, kind: 'denied', weight: worthOver(bad, seat, mine) },
  ];
}

/** The deed is sold either way, and the price or the payer is worse. */
function ofPrice({ seat, before, goodSale, badSale }: Fork): Found {
  if (!goodSale || !badSale) return undefined;
  const [sum, against, { price }] = [badSale.amount, goodSale.amount, deedAt(before.board, badSale.square)];
  const sale = { rival: goodSale.from, sums: { sum, against, price } };
  if (badSale.from !== seat)
    return goodSale.from === badSale.from && { ...sale, kind: 'tooCheap', weight: against - sum };
  if (goodSale.from !== seat) return { ...sale, kind: 'overpaid', weight: sum - price };
  return {
    ...sale,
    kind: goodSale.reason === 'purchase' ? 'dearerAtAuction' : 'cheaperAtAuction',
    weight: sum - against,
  };
}

/** The group that has been built on, what that cost, and what it adds to the rent of a lap. */
function workAt(
  table: Table,
  { seat, before }: Fork,
): { streets: number[]; group: string; cost: number; gain: number } | undefined {
  const added = (street: number): number => table.buildings[street] - before.buildings[street];
  const streets = layoutOf(table.board).streetGroups.find((group) =>
    group.some((at) => table.owners[at] === seat && added(at) > 0),
  );
  if (!streets) return undefined;
  const { group, houseCost } = streetAt(table.board, streets[0]);
  const cost = streets.reduce((all, street) => all + houseCost * added(street), 0);
  const buildings = table.buildings.map((built, at) => (streets.includes(at) ? before.buildings[at] : built));
  return { streets, group, cost, gain: incomeOf(table, seat) - incomeOf({ ...table, buildings }, seat) };
}

/** The better answer builds more, or where it pays better. What is built weighs twice as much as what might be. */
function ofBuilding(fork: Fork): Found {
  const [best, worse] = [workAt(fork.good, fork), workAt(fork.bad, fork)];
  if (!best) return undefined;
  const { group, streets, cost, gain } = best;
  if (!worse || worse.group === group) {
    const [rent, was] = [topRent(fork.good, streets), topRent(fork.bad, streets)];
    return { kind: 'unbuilt', group, rent, was, weight: 2 * LAPS * (gain - (worse?.gain ?? 0)) };
  }
  const weight = 2 * LAPS * (gain - (worse.gain * cost) / Math.max(1, worse.cost));
  const sums = { sum: worse.cost, against: cost, less: worse.gain, gain };
  return gain > worse.gain && { kind: 'misbuilt', group, second: worse.group, sums, weight };
}

/** The worse answer spends what the better keeps for a group that the player has. */
function ofDiverting(fork: Fork): Found {
  const { seat, good, bad, badSale, goodSale } = fork;
  const best = betterGroup(good, bad, seat);
  if (best?.was === undefined || workAt(good, fork) || goodSale?.from === seat) return undefined;
  const spent =
    badSale?.from === seat
      ? { cost: badSale.amount, group: bad.board.squares[badSale.square].name }
      : workAt(bad, fork);
  return {
    ...best,
    kind: spent ? 'misspent' : 'drained',
    weight: worthOver(bad, seat, best),
    second: spent?.group,
    sums: { sum: spent?.cost },
    cases: { any: best.was > topRent(bad, best.streets) ? 'some' : 'none' },
  };
}

/** The worse answer leaves too little for the worst rent. */
function ofReserve({ seat, good, bad }: Fork): Found {
  const rentOf = (deed: number): number => calculateRent(bad, deed, AVERAGE_ROLL);
  const square = rivalsOf(bad, seat)
    .flatMap((rival) => deedsOf(bad, rival))
    .sort((one, other) => rentOf(other) - rentOf(one))
    .at(0);
  const [sum, against] = [fundsOf(bad, seat), fundsOf(good, seat)];
  if (square === undefined || against <= TELLING * sum) return undefined;
  const rent = rentOf(square);
  const weight = PERIL * (Math.min(rent, 2 * against) - sum);
  return { kind: 'exposed', weight, rival: bad.owners[square], square, rent, sums: { sum, against } };
}

/** The reasons against the worse answer, whatever it is. */
export function ofSpending(fork: Fork): Found[] {
  return [...ofLettingGo(fork), ofPrice(fork), ofBuilding(fork), ofDiverting(fork), ofReserve(fork)];
}
