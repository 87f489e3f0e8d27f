// What Expert believes of each rival's limit at auction. It knows a few ways of bidding, and doubts each by the bids
// and passes that it has failed to foretell. If all have failed, it assumes nothing.

import { deedAt } from '../../model/board';
import type { Table } from '../../model/game';
import { bidStep } from '../../rules/market';
import { HARD } from '../hard/hard';
import { completesGroup, isDuel } from '../holdings';
import type { Judgement } from '../judgement';
import type { Mind } from '../mind';
import { NORMAL } from '../normal';
import { POCKET_MONEY } from './prices';

const TO_COMPLETE = 1.5;

const byListPrice: Judgement['bidLimit'] = (table, seat, square) =>
  Math.min(
    deedAt(table.board, square).price * (completesGroup(table, seat, square) ? TO_COMPLETE : 1),
    table.players[seat].cash - POCKET_MONEY,
  );

const WAYS: Judgement['bidLimit'][] = [
  (...lot) => HARD.bidLimit(...lot),
  (...lot) => NORMAL.bidLimit(...lot),
  byListPrice,
];

/** A way is trusted while its doubt is below nought. */
const DOUBTS = { hit: -1, miss: 2.5, least: -3, most: 6 };
/** A rival is taken to bid as Hard does until they show otherwise: there are too few auctions in a game to wait. */
const FIRST_DOUBTS = [-0.25, 0.5, 0.5];
/** How far beyond a foretold limit a bidder may go, in pounds and in anger. Expert bids up to it, so they may not stop short. */
const LEEWAY = 20;
const TEMPER = 1.15;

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
  (mind.limits ??= { doubts: [], bid: null }).bid = {
    rival,
    square,
    toBeat: amount + bidStep(table),
    foretold,
  };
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
