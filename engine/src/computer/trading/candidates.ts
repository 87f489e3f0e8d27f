import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { mayAcquireDeeds } from '../../rules/property';
import { inWholeGroup, isStreet } from '../holdings';
import type { Deal } from './deal';

const MAX_MAKEWEIGHTS = 3;

/** The share of a set that one player holds and another would like. */
interface Lot {
  set: number[];
  deeds: number[];
  /** The buyer has some of the set already. */
  gathers: boolean;
  completes: boolean;
}

function lotsFor(table: Table, buyer: number, seller: number): Lot[] {
  const { owners } = table;
  const lots: Lot[] = [];
  for (const set of layoutOf(table.board).sets) {
    let theirs = 0;
    let mine = 0;
    let unsold = 0;
    for (const square of set) {
      if (owners[square] === seller) theirs++;
      else if (owners[square] === buyer) mine++;
      else if (owners[square] === BANK) unsold++;
    }
    // With nothing of a set, a buyer is only interested once the bank has none left to give to others.
    if (theirs === 0 || (mine === 0 && unsold > 0)) continue;
    const isAll = mine + theirs === set.length && isStreet(table, set[0]);
    if (isAll && mine === 0) continue;
    const deeds = set.filter((square) => owners[square] === seller);
    lots.push({ set, deeds, gathers: mine > 0, completes: isAll });
  }
  return lots;
}

/** Deeds that `seat` could throw in without breaking a group of its own or touching the sets in the deal. */
function makeweights(table: Table, seat: number, wanted: Lot, theirLots: Lot[]): number[] {
  return layoutOf(table.board).deeds.filter(
    (square) =>
      table.owners[square] === seat &&
      !wanted.set.includes(square) &&
      !inWholeGroup(table, seat, square) &&
      !theirLots.some(({ deeds, completes }) => completes && deeds.includes(square)),
  );
}

/** The exchanges worth pricing. One who `speculates` also sells, and throws odd deeds into a purchase. */
export function candidateDeals(
  table: Table,
  seat: number,
  partner: number,
  speculates: boolean,
  groupsOnly = false,
): Deal[] {
  if (!mayAcquireDeeds(table, seat) || !mayAcquireDeeds(table, partner)) return [];
  const deals: Deal[] = [];
  const add = (give: number[], get: number[]): number => deals.push({ seat, partner, give, get });
  const theirLots = lotsFor(table, partner, seat);
  for (const lot of lotsFor(table, seat, partner)) {
    if (!lot.completes && (groupsOnly || (!speculates && !lot.gathers))) continue;
    add([], lot.deeds);
    if (!lot.completes) continue;
    for (const theirs of theirLots)
      if (theirs.set !== lot.set && theirs.gathers) add(theirs.deeds, lot.deeds);
    if (!speculates) continue;
    const spare = makeweights(table, seat, lot, theirLots);
    if (spare.length > 0) add(spare.slice(-1), lot.deeds);
    if (spare.length > 1) add(spare.slice(-MAX_MAKEWEIGHTS), lot.deeds);
  }
  if (speculates) for (const theirs of theirLots) if (theirs.completes || !groupsOnly) add(theirs.deeds, []);
  return deals;
}
