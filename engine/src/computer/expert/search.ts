import { BANK, type Table } from '../../model/game';
import { layoutOf } from '../../model/layout';
import { groupHasBuildings } from '../../rules/property';
import { countHeld } from '../holdings';
import type { Deal } from '../trading/deal';

export interface Breadth {
  /** How many of the best deals so far are varied, and how many times over. */
  beam: number;
  depth: number;
}

/** A player's tradable share of each set. */
function lotsOf(table: Table, seat: number): number[][] {
  return layoutOf(table.board)
    .sets.filter((set) => countHeld(table.owners, set, seat) > 0 && !groupHasBuildings(table, set[0]))
    .map((set) => set.filter((square) => table.owners[square] === seat));
}

/** Whether a lot brings its buyer nearer to a set, or could be the start of one that needs nothing from the bank. */
function gathers(table: Table, lot: number[], buyer: number): boolean {
  const set = layoutOf(table.board).setOf[lot[0]];
  return countHeld(table.owners, set, buyer) > 0 || countHeld(table.owners, set, BANK) === 0;
}

/** Whether two players hold between them a street group that neither holds alone. */
export function shareAGroup({ board, owners }: Table, one: number, other: number): boolean {
  return layoutOf(board).streetGroups.some((group) => {
    const [first, second] = [countHeld(owners, group, one), countHeld(owners, group, other)];
    return first > 0 && second > 0 && first + second === group.length;
  });
}

/** A number that stands for some deeds. A clash is one in a billion, and only leaves a deal unexamined. */
function fingerprint(deeds: number[]): number {
  let print = 0;
  for (const square of deeds) {
    const mixed = Math.imul(square + 1, 0x9e3779b1);
    print ^= Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >> 1;
  }
  return print;
}

/** Each lot, and one deed of each lot that has several. */
function withSingles(lots: number[][]): number[][] {
  return lots.flatMap((lot) => (lot.length > 1 ? [lot, [lot[0]]] : [lot]));
}

/** `deeds` with the lot taken out if it is there, and otherwise put in. */
function toggled(deeds: number[], lot: number[]): number[] {
  const others = deeds.filter((square) => !lot.includes(square));
  return others.length < deeds.length ? others : [...others, ...lot].sort((one, other) => one - other);
}

/**
 * The exchanges with one partner that `promise` rates at nought or more, best first. It tries every purchase, sale and
 * swap of one player's share of a set, and then adds deeds to the best of those, or takes deeds out, on either side.
 * When `blocking`, it also tries buying one deed of a set that it has no other use for.
 */
export function searchDeals(
  table: Table,
  seat: number,
  partner: number,
  { beam, depth }: Breadth,
  promise: (deal: Deal) => number,
  blocking = false,
): Deal[] {
  const [mine, theirs] = [lotsOf(table, seat), lotsOf(table, partner)];
  const seen = new Set([0]);
  const found: { deal: Deal; promise: number; varied: boolean }[] = [];
  const consider = (give: number[], get: number[]): void => {
    const name = fingerprint(give) ^ fingerprint(get);
    if (seen.has(name)) return;
    seen.add(name);
    const deal = { seat, partner, give, get };
    const rating = promise(deal);
    if (rating > -Infinity) found.push({ deal, promise: rating, varied: false });
  };
  const best = (): typeof found => found.sort((one, other) => other.promise - one.promise);
  const { setOf } = layoutOf(table.board);
  const wanted = theirs.filter((lot) => gathers(table, lot, seat));
  for (const get of theirs) {
    if (wanted.includes(get)) consider([], get);
    else if (blocking) consider([], [get[0]]);
  }
  for (const give of mine) {
    if (!gathers(table, give, partner)) continue;
    consider(give, []);
    for (const get of wanted) if (setOf[get[0]] !== setOf[give[0]]) consider(give, get);
  }
  const [myPieces, theirPieces] = [withSingles(mine), withSingles(theirs)];
  for (let level = 0; level < depth; level++) {
    for (const entry of best().slice(0, beam)) {
      if (entry.varied) continue;
      entry.varied = true;
      const { give, get } = entry.deal;
      for (const piece of myPieces) consider(toggled(give, piece), get);
      for (const piece of theirPieces) consider(give, toggled(get, piece));
    }
  }
  return best().flatMap((entry) => (entry.promise < 0 ? [] : entry.deal));
}
