import type { Judgement } from '../judgement';
import { stepToRaise } from '../raise';
import { bidLimit, buys, nextBid } from './bidding';
import { drawWorth, freedomWorth } from './chances';
import { develop, pledges, reserveFor } from './develop';
import { weighDeals } from './forecast';
import { TUNED, type Weights } from './weights';

export function hardWith(weights: Weights): Judgement {
  return {
    buys: (table, seat, square) => buys(table, weights, seat, square),
    bidLimit: (table, seat, square) => bidLimit(table, weights, seat, square),
    bid: (table, seat, least, limit) => nextBid(table, weights, seat, least, limit),
    reserve: (table, seat) => reserveFor(table, weights, seat),
    improve: (table, seat) => develop(table, weights, seat),
    raise: stepToRaise,
    freedomWorth: (table, seat) => freedomWorth(table, weights, seat),
    drawsCard: (table, seat, fine, deck) => drawWorth(table, weights, seat, deck) > -fine,
    weigher: (table) => weighDeals(table, weights),
    margin: weights.margin,
    pledges,
    offersPerTurn: 2,
    speculates: true,
  };
}

/** Plays by the odds of the board in play. */
export const HARD = hardWith(TUNED);
