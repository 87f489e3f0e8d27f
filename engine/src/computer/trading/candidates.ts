import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { mayAcquireDeeds } from '../../rules/seats';
import { countHeld, inWholeGroup, isStreet } from '../holdings';
import type { Deal } from './deal';

/** The share of a set that one player holds and another would like. */
interface Lot {
  set: number[];
  deeds: number[];
  completes: boolean;
}

function lotsFor(table: Table, buyer: number, seller: number): Lot[] {
  const { owners } = table;
  const lots: Lot[] = [];
  for (const set of layoutOf(table.board).sets) {
    const theirs = countHeld(owners, set, seller);
    if (theirs === 0 || inWholeGroup(table, seller, set[0])) continue;
    const mine = countHeld(owners, set, buyer);
    // With nothing of a set, a buyer is only interested once the bank has none left to give to others.
    if (mine === 0 && countHeld(owners, set, BANK) > 0) continue;
    const deeds = set.filter((square) => owners[square] === seller);
    lots.push({ set, deeds, completes: isStreet(table, set[0]) && mine + theirs === set.length });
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

/** The exchanges worth pricing: purchases and swaps that gather a set, and if it `speculates`, sales too. */
export function candidateDeals(table: Table, seat: number, partner: number, speculates: boolean): Deal[] {
  if (!mayAcquireDeeds(table, seat) || !mayAcquireDeeds(table, partner)) return [];
  const deals: Deal[] = [];
  const add = (give: number[], get: number[]): number => deals.push({ seat, partner, give, get });
  const theirLots = lotsFor(table, partner, seat);
  for (const lot of lotsFor(table, seat, partner)) {
    if (!lot.completes && !speculates && countHeld(table.owners, lot.set, seat) === 0) continue;
    add([], lot.deeds);
    for (const theirs of theirLots) {
      const gathers = countHeld(table.owners, theirs.set, partner) > 0;
      if (theirs.set !== lot.set && gathers && lot.completes) add(theirs.deeds, lot.deeds);
    }
    if (!lot.completes || !speculates) continue;
    const spare = makeweights(table, seat, lot, theirLots);
    for (let count = 1; count <= Math.min(spare.length, 4); count++) add(spare.slice(-count), lot.deeds);
  }
  if (speculates) for (const theirs of theirLots) add(theirs.deeds, []);
  return deals;
}
