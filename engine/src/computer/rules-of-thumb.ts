import type { EstateAction } from '../model/action';
import { bailOf, deedAt, streetAt } from '../model/board';
import { BANK, rivalsOf, type Table } from '../model/game';
import { layoutOf } from '../model/layout';
import { siteRefusal } from '../rules/estate';
import { bidStep } from '../rules/market';
import { deedsOf, unmortgageCost } from '../rules/property';
import { isLastRound } from '../rules/wealth';
import { countHeld, isStreet, leastBuilt } from './holdings';
import { futureShare } from './horizon';
import type { Judgement } from './judgement';
import { ownersAfter } from './trading/deal';

// The rules of thumb that the levels share: they think in list prices, and know no odds.

/** A computer raises by at least this while it can, however small a step the rules allow. */
export const JUMP = 10;

/** The least that a computer would bid, from the least allowed up to its limit. */
export function briskBid(table: Table, least: number, limit: number): number {
  return Math.min(limit, least + Math.max(0, JUMP - bidStep(table)));
}

export interface Thumb {
  /** What a street group counts for beyond its list price, as a multiple of it: whole, and one street short. */
  wholeGroup: number;
  nearGroup: number;
  /** The same for each station or utility after the first. */
  eachExtra: number;
  /** How much it minds its rivals' gains, where 1 is as much as its own. */
  envy: number;
}

function setWorth(table: Table, thumb: Thumb, owners: number[], set: number[], seat: number): number {
  let held = 0;
  let price = 0;
  let loans = 0;
  for (const square of set) {
    if (owners[square] !== seat) continue;
    held++;
    price += deedAt(table.board, square).price;
    if (table.mortgaged[square]) loans += unmortgageCost(table, square);
  }
  if (held === 0) return 0;
  let bonus = thumb.eachExtra * (held - 1);
  if (isStreet(table, set[0]))
    bonus =
      held === set.length ? thumb.wholeGroup : (thumb.nearGroup * (held - 1)) / Math.max(1, set.length - 2);
  return price * (1 + bonus) - loans;
}

/** What `seat` gains if the deeds pass to `owners`, less its share of what its rivals gain beyond list prices. */
function gainFrom(table: Table, thumb: Thumb, seat: number, owners: number[]): number {
  const plain = { ...thumb, wholeGroup: 0, nearGroup: 0, eachExtra: 0 };
  let gain = 0;
  for (const set of layoutOf(table.board).sets) {
    if (set.every((square) => owners[square] === table.owners[square])) continue;
    const change = (by: Thumb, holder: number): number =>
      setWorth(table, by, owners, set, holder) - setWorth(table, by, table.owners, set, holder);
    gain += change(thumb, seat);
    for (const rival of rivalsOf(table, seat))
      gain -= thumb.envy * (change(thumb, rival) - change(plain, rival));
  }
  return gain;
}

/** As the end nears, nothing counts for more than its list price. */
function faded(table: Table, thumb: Thumb): Thumb {
  const share = futureShare(table);
  if (share === 1) return thumb;
  const { wholeGroup, nearGroup, eachExtra, envy } = thumb;
  return { wholeGroup: wholeGroup * share, nearGroup: nearGroup * share, eachExtra: eachExtra * share, envy };
}

/** What an unowned deed is worth to `seat`, for itself or for keeping it from a rival. */
export function deedWorth(table: Table, thumb: Thumb, seat: number, square: number): number {
  const by = faded(table, thumb);
  const gainIfTo = (buyer: number): number => gainFrom(table, by, seat, table.owners.with(square, buyer));
  return gainIfTo(seat) - Math.min(0, ...rivalsOf(table, seat).map(gainIfTo)) / 2;
}

export function thumbWeigher(thumb: Thumb): Judgement['weigher'] {
  return (table) => (deal) => {
    const by = faded(table, thumb);
    const owners = ownersAfter(table, deal);
    const own = gainFrom(table, by, deal.seat, owners);
    let theirs: number | undefined;
    return {
      own: (cash) => own - cash,
      partner: (cash) => (theirs ??= gainFrom(table, by, deal.partner, owners)) - cash,
    };
  };
}

/** The next building on the first of `groups` that can take one for no more than `budget`. */
export function buildOn(table: Table, groups: number[][], budget: number): EstateAction | undefined {
  for (const group of groups) {
    const action: EstateAction = { type: 'build', square: leastBuilt(table, group) };
    if (streetAt(table.board, action.square).houseCost <= budget && !siteRefusal(table, action.square))
      return action;
  }
  return undefined;
}

export function repayOne(table: Table, deeds: number[], budget: number): EstateAction | undefined {
  const square = deeds.find((deed) => table.mortgaged[deed] && unmortgageCost(table, deed) <= budget);
  return square === undefined ? undefined : { type: 'unmortgage', square };
}

/** Leaves jail while there are deeds to buy, or nothing much to fear. */
export function freedomByThumb(table: Table, seat: number): number {
  const { deeds } = layoutOf(table.board);
  const built = (holder: number): number =>
    deedsOf(table, holder).reduce((steps, square) => steps + table.buildings[square], 0);
  const feared = rivalsOf(table, seat).reduce((steps, rival) => steps + built(rival), 0);
  const earning = table.rules.activeInJail ? 0 : built(seat) * rivalsOf(table, seat).length;
  const shopping = countHeld(table.owners, deeds, BANK) > deeds.length / 5;
  return !isLastRound(table) && (shopping || earning > feared) ? bailOf(table.board) : 0;
}
