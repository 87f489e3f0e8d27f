// What a character holds against another player. It is read from the log, so it lasts through a save.

import type { Table } from '@property-tycoon/engine';
import { completesGroup } from '@property-tycoon/engine/cast';
import { layoutOf, type Payment } from '@property-tycoon/engine/rules';
import type { Entry } from '../shared/log';

/** Some two hundred turns. */
const MEMORY = 2000;

/** The last rent that `seat` paid to `rival` which came to half the price of an average deed. */
export function stingFrom(log: Entry[], { board }: Table, seat: number, rival: number): Payment | undefined {
  return log
    .slice(-MEMORY)
    .filter((entry) => entry.type === 'paid')
    .findLast(
      ({ reason, from, to, amount }) =>
        reason === 'rent' && from === seat && to === rival && amount >= layoutOf(board).averagePrice / 2,
    );
}

/** A deed that `rival` still holds, having refused it to `seat`, outbid them for it, or bought it from under their group. */
export function deedWithheld(log: Entry[], table: Table, seat: number, rival: number): number | undefined {
  const withheld: number[] = [];
  let hasBid = false;
  for (const entry of log.slice(-MEMORY)) {
    if (entry.type === 'auctionOpened') hasBid = false;
    if (entry.type === 'bid' && entry.seat === seat) hasBid = true;
    if (entry.type === 'offerRejected' && entry.offer.from === seat && entry.offer.to === rival)
      withheld.push(...entry.offer.get.deeds);
    if (entry.type !== 'paid' || entry.from !== rival) continue;
    const { reason, square } = entry;
    const isBlock = (reason === 'purchase' || reason === 'auction') && completesGroup(table, seat, square);
    if (isBlock || (reason === 'auction' && hasBid)) withheld.push(square);
  }
  return withheld.findLast((square) => table.owners[square] === rival);
}
