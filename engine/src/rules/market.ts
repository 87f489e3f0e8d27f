import type { Refusal } from '../model/action';
import { deedAt } from '../model/board';
import type { Play } from '../model/event';
import { BANK, isInGame, rivalsOf, type Auction, type Table } from '../model/game';
import { OPTIONS } from '../model/options';
import { cashRefusal, isWholePounds, transfer } from './money';
import { mayAcquireDeeds } from './property';
import { hasMeans } from './wealth';

// The functions here that return a boolean say whether they left a decision open.

export function bidStep({ rules }: Table): number {
  return rules.bidStep ?? OPTIONS.bidStep.usual;
}

export function leastBid(table: Table, auction: Auction): number {
  if (auction.highBidder !== null) return auction.highBid + bidStep(table);
  const { price } = deedAt(table.board, auction.square);
  return Math.max(bidStep(table), Math.floor((price * table.rules.auctionFloor) / 100));
}

export function bidRefusal(table: Table, seat: number, auction: Auction, amount: number): Refusal | null {
  if (!isWholePounds(amount)) return { code: 'notWholePounds' };
  const least = leastBid(table, auction);
  return amount < least ? { code: 'bidTooLow', least } : cashRefusal(table, seat, amount);
}

export function mayBid(table: Table, seat: number): boolean {
  return (
    mayAcquireDeeds(table, seat) && (table.players[seat].status !== 'jailed' || table.rules.activeInJail)
  );
}

export function offerForSale(play: Play, seat: number, square: number): boolean {
  const { table } = play;
  if (!mayAcquireDeeds(table, seat)) {
    play.emit?.({ type: 'notOffered', seat, square, cause: 'firstLap' });
    return false;
  }
  if (!hasMeans(table, seat, deedAt(table.board, square).price)) {
    play.emit?.({ type: 'notOffered', seat, square, cause: 'tooDear' });
    return openAuction(play, seat, square);
  }
  table.decision = { kind: 'buy', seat, square };
  return true;
}

export function buy(play: Play, seat: number, square: number): void {
  play.table.owners[square] = seat;
  transfer(play, seat, BANK, deedAt(play.table.board, square).price, 'purchase', square);
}

export function decline(play: Play, seat: number, square: number, timedOut: boolean): boolean {
  play.emit?.({ type: 'declined', seat, square, ...(timedOut && { timedOut }) });
  return openAuction(play, seat, square);
}

function openAuction(play: Play, lander: number, square: number): boolean {
  const { table } = play;
  if (!table.rules.auctions) return false;
  const bidders = [...rivalsOf(table, lander), lander].filter(
    (seat) => isInGame(table.players[seat]) && mayBid(table, seat),
  );
  if (bidders.length < 2) {
    play.emit?.({ type: 'unsold', square, cause: 'tooFewBidders' });
    return false;
  }
  const auction: Auction = { square, bidders, highBid: 0, highBidder: null };
  play.emit?.({ type: 'auctionOpened', square, least: leastBid(table, auction) });
  return askNextBidder(play, auction);
}

/** Puts a bankrupt's deeds up in turn, as if the bankrupt had passed on each. */
export function auctionLots(play: Play, lots: number[]): boolean {
  const { table } = play;
  const bankrupt = table.departed[table.departed.length - 1];
  return lots.some((square, index) => {
    table.lots = lots.slice(index + 1);
    return openAuction(play, bankrupt, square);
  });
}

export function placeBid(play: Play, auction: Auction, amount: number): boolean {
  const [seat, ...others] = auction.bidders;
  play.emit?.({ type: 'bid', seat, amount });
  const { square } = auction;
  return askNextBidder(play, { square, bidders: [...others, seat], highBid: amount, highBidder: seat });
}

export function leaveAuction(
  play: Play,
  auction: Auction,
  cause: 'passed' | 'timedOut' | 'pricedOut',
): boolean {
  play.emit?.({ type: 'leftAuction', seat: auction.bidders[0], cause });
  return askNextBidder(play, { ...auction, bidders: auction.bidders.slice(1) });
}

function askNextBidder(play: Play, auction: Auction): boolean {
  const { table } = play;
  const { square, bidders } = auction;
  if (bidders.length === 0) {
    play.emit?.({ type: 'unsold', square, cause: 'noBids' });
    return false;
  }
  const seat = bidders[0];
  if (seat === auction.highBidder) {
    table.owners[square] = seat;
    transfer(play, seat, BANK, auction.highBid, 'auction', square);
    return false;
  }
  if (!hasMeans(table, seat, leastBid(table, auction))) return leaveAuction(play, auction, 'pricedOut');
  table.decision = { kind: 'bid', seat, auction };
  return true;
}
