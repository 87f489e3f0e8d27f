// What Expert believes of each rival's limit at auction. It knows a few ways of bidding, and doubts each by the bids
// and passes that it has failed to foretell. If all have failed, it assumes nothing.

import { deedAt } from '../../model/board';
import type { Table } from '../../model/game';
import { bidStep } from '../../rules/market';
import { isLastRound } from '../../rules/wealth';
import { judgeOf, TRAINED } from '../evaluator/judge';
import { purseOf, rivalBidders } from '../hard/bidding';
import { HARD } from '../hard/hard';
import { completesGroup, isDuel } from '../holdings';
import type { Judgement, Trader } from '../judgement';
import type { Mind } from '../mind';
import { NORMAL } from '../normal';
import { ifSoldTo } from './bidding';
import { POCKET_MONEY } from './prices';

const TO_COMPLETE = 1.5;

const byListPrice: Judgement['bidLimit'] = (table, seat, square) =>
  Math.min(
    deedAt(table.board, square).price * (completesGroup(table, seat, square) ? TO_COMPLETE : 1),
    table.players[seat].cash - POCKET_MONEY,
  );

const WAYS = [HARD.bidLimit, NORMAL.bidLimit, byListPrice];

/** A way is trusted while its doubt is below nought. */
const DOUBTS = { hit: -1, miss: 2.5, least: -3, most: 6 };
/** A rival is taken to bid as Hard does until they show otherwise: there are too few auctions in a game to wait. */
const FIRST_DOUBTS = [-0.25, 0.5, 0.5];
/** How far beyond a foretold limit a bidder may go, in pounds and in anger. Expert bids up to it, so they may not stop short. */
const LEEWAY = 20;
const TEMPER = 1.15;

/** To give up a deed that is worth its price, it wants the rival's overpayment to add this much more to its chance. */
const ROOM_FOR_ERROR = 0.01;
/** The most of its chance that it stakes on a guess that a richer rival will not bid. */
const MOST_RISKED = 0.1;

function doubtsOf({ limits }: Mind, rival: number): number[] {
  return limits?.doubts[rival]?.length === WAYS.length ? limits.doubts[rival] : FIRST_DOUBTS;
}

/** The most that a rival will bid, if it can tell. */
export function believedLimit(table: Table, mind: Mind, rival: number, square: number): number | undefined {
  const doubts = doubtsOf(mind, rival);
  const least = Math.min(...doubts);
  // A wrong guess among three or more hands a bargain to a bystander, so there it waits for passes that fit.
  return least < (isDuel(table) ? 0 : DOUBTS.hit / 2)
    ? WAYS[doubts.indexOf(least)](table, rival, square)
    : undefined;
}

/** Notes what each way foretells of the rival who must answer this bid. */
export function noteBid(table: Table, mind: Mind, rival: number, square: number, amount: number): void {
  const foretold = WAYS.map((limitOf) => Math.max(0, Math.floor(limitOf(table, rival, square))));
  const toBeat = amount + bidStep(table);
  (mind.limits ??= { doubts: [], bid: null }).bid = { rival, square, toBeat, foretold };
}

/** Learns from whether its last bid was answered. */
export function noteAnswer(table: Table, mind: Mind): void {
  const { limits } = mind;
  if (!limits?.bid) return;
  const { rival, square, toBeat, foretold } = limits.bid;
  const { decision, owners } = table;
  const isOpen = decision.kind === 'bid' && decision.auction.square === square;
  const stayedIn = isOpen ? decision.auction.bidders.includes(rival) : owners[square] === rival;
  const doubts = doubtsOf(mind, rival).map((doubt, way) => {
    const isMiss = stayedIn ? toBeat > foretold[way] * TEMPER + LEEWAY : toBeat <= foretold[way];
    const change = isMiss ? DOUBTS.miss : stayedIn ? 0 : DOUBTS.hit;
    return Math.max(DOUBTS.least, Math.min(DOUBTS.most, doubt + change));
  });
  while (limits.doubts.length <= rival) limits.doubts.push([]);
  limits.doubts[rival] = doubts;
  limits.bid = null;
}

/** Each rival bidder's limit, where it can tell. */
function rivalLimits({ table, seat, mind }: Trader, square: number): (number | undefined)[] {
  return rivalBidders(table, seat).map((rival) => believedLimit(table, mind, rival, square));
}

function safeBid(trader: Trader, square: number): number {
  const highest = Math.max(0, ...rivalLimits(trader, square).map((limit) => limit ?? 0));
  return Math.max(0, Math.floor(highest) - bidStep(trader.table));
}

/** An auction pays if no rival will bid the price, or if one will pay far more than the deed is worth. */
function prefersAuction(trader: Trader, square: number): boolean {
  const { table, seat } = trader;
  const limits = rivalLimits(trader, square);
  if (limits.every((limit) => limit === undefined)) return false;
  const { price } = deedAt(table.board, square);
  const purse = purseOf(table, seat);
  const rivals = rivalBidders(table, seat);
  const judge = judgeOf(table, TRAINED);
  const lossIfSoldFor = (paid: number): number =>
    ifSoldTo(judge, seat, square, seat)(price) -
    Math.min(...rivals.map((rival) => ifSoldTo(judge, seat, square, rival)(paid)));
  if (limits.every((limit) => limit !== undefined && limit + bidStep(table) < price)) {
    const mayBeOutbid = rivals.some((rival) => purseOf(table, rival) > purse);
    return table.rules.auctionFloor < 100 && !(mayBeOutbid && lossIfSoldFor(price) > MOST_RISKED);
  }
  const paid = Math.min(safeBid(trader, square), purse) + bidStep(table);
  return !isLastRound(table) && lossIfSoldFor(paid) < -ROOM_FOR_ERROR;
}

function onBid({ table, mind }: Trader, square: number, amount: number): void {
  if (table.decision.kind === 'bid' && table.decision.auction.bidders.length > 1)
    noteBid(table, mind, table.decision.auction.bidders[1], square, amount);
}

export const READING: Judgement['reading'] = { prefersAuction, safeBid, onBid };
