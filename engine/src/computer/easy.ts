import type { EstateAction } from '../model/action';
import { bailOf, deedAt } from '../model/board';
import type { Table } from '../model/game';
import { hasSmallSums, layoutOf } from '../model/layout';
import { randomBelow, type RandomState } from '../model/random';
import { estateRefusal } from '../rules/estate';
import { deedsOf } from '../rules/property';
import { isLastRound } from '../rules/wealth';
import { completesGroup, countHeld, wholeGroups } from './holdings';
import { OPENING_ROUNDS, type Judgement } from './judgement';
import { buildOn, JUMP, repayOne, thumbWeigher } from './rules-of-thumb';

// A beginner's mistakes: it sits on its cash, loves stations, shies from auctions, never buys to block, pays off
// loans before it builds, builds on its cheapest group, always pays bail, and sells houses before it borrows.

// A short game is all opening, and it is at its worst then, so that a child can win one.
const AT_FIRST = {
  weigher: thumbWeigher({ wholeGroup: 0.9, nearGroup: 0.4, eachExtra: 0.45, envy: 0.35 }),
  nestEgg: 500,
};
const LATER = {
  weigher: thumbWeigher({ wholeGroup: 0.5, nearGroup: 0.05, eachExtra: 0.3, envy: 0.35 }),
  nestEgg: 150,
};
const SMALL_NEST_EGG = 30;
const MIN_RESERVE = 150;
/** One time in this many, it turns down a deed that starts a new set, or in the opening gets round to some work. */
const WHIM = 3;
const BARGAIN = 0.7;

function habitsAt({ round }: Table): typeof LATER {
  return round < OPENING_ROUNDS ? AT_FIRST : LATER;
}

function buys(table: Table, seat: number, square: number, random: RandomState): boolean {
  const left = table.players[seat].cash - deedAt(table.board, square).price;
  if (completesGroup(table, seat, square)) return left >= 0;
  const collecting = countHeld(table.owners, layoutOf(table.board).setOf[square], seat) > 0;
  return left >= MIN_RESERVE && (collecting || randomBelow(random, WHIM) > 0);
}

function bidLimit(table: Table, seat: number, square: number): number {
  const limit = deedAt(table.board, square).price * (completesGroup(table, seat, square) ? 1 : BARGAIN);
  return Math.min(limit, table.players[seat].cash - MIN_RESERVE);
}

function improve(table: Table, seat: number, random: RandomState): EstateAction | undefined {
  const budget =
    table.players[seat].cash - (hasSmallSums(table.board) ? SMALL_NEST_EGG : habitsAt(table).nestEgg);
  if (budget <= 0) return undefined;
  const loans = isLastRound(table) ? [] : deedsOf(table, seat);
  const work = repayOne(table, loans, budget) ?? buildOn(table, wholeGroups(table, seat), budget);
  return work && (table.round >= OPENING_ROUNDS || randomBelow(random, WHIM) === 0) ? work : undefined;
}

function raise(table: Table, seat: number): EstateAction {
  const deeds = deedsOf(table, seat);
  return (['unbuild', 'mortgage', 'sell'] as const)
    .flatMap((type) => deeds.map((square) => ({ type, square })))
    .find((action) => !estateRefusal(table, seat, action))!;
}

export const EASY: Judgement = {
  buys,
  bidLimit,
  bid: (_table, _seat, least, limit) => Math.min(limit, least + JUMP * Math.floor(least / (20 * JUMP))),
  reserve: () => MIN_RESERVE,
  improve,
  raise,
  freedomWorth: ({ board }) => bailOf(board),
  drawsCard: () => true,
  weigher: (table) => habitsAt(table).weigher(table),
  margin: 0.05,
  pledges: () => [],
  offersPerTurn: 1,
  speculates: false,
  opensGuilelessly: true,
};
