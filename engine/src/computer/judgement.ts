import type { EstateAction } from '../model/action';
import type { Table } from '../model/game';
import type { RandomState } from '../model/random';
import type { DecisionContext, Mind, Move } from './mind';
import type { Deal } from './trading/deal';

/** By this round most deeds are sold, and a short game is over. */
export const OPENING_ROUNDS = 30;

/** What a deal gains its owner in pounds, by the cash that they pay with it. Falls as the cash rises. */
export type Gain = (cash: number) => number;

/** A deal as its owner and as the partner would gain by it, each by the cash that they themselves pay. */
export interface Gains {
  own: Gain;
  partner: Gain;
}

export type Weigher = (deal: Deal) => Gains;

export interface Trader {
  table: Table;
  seat: number;
  mind: Mind;
  context: DecisionContext;
  judgement: Judgement;
}

/** What sets one level apart from another. `decide` turns it into moves. */
export interface Judgement {
  /** Whether it buys the deed that it has landed on. */
  buys(table: Table, seat: number, square: number, random: RandomState): boolean;
  /** The most that it would bid. It mortgages to get there if need be. */
  bidLimit: (table: Table, seat: number, square: number) => number;
  /** Its bid, between the least allowed and its limit. */
  bid(table: Table, seat: number, least: number, limit: number): number;
  /** What it knows of its rivals' limits at auction, if it keeps track of them. */
  reading?: {
    /** Whether an auction would serve it better than buying a deed that is worth its price. */
    prefersAuction(trader: Trader, square: number): boolean;
    /** The highest bid that some rival is sure to beat: 0 if it cannot tell. */
    safeBid(trader: Trader, square: number): number;
    onBid(trader: Trader, square: number, amount: number): void;
  };
  /** The cash that no trade may take from it. */
  reserve(table: Table, seat: number): number;
  /** The next thing to do to its estate before it ends the turn. */
  improve(table: Table, seat: number, random: RandomState): EstateAction | undefined;
  /** The next step towards holding `amount`, which is within its means. */
  raise(table: Table, seat: number, amount: number): EstateAction;
  /** The most that it would pay to leave jail now: 0 or less if it would rather stay. */
  freedomWorth(table: Table, seat: number): number;
  drawsCard(table: Table, seat: number, fine: number, deck: string): boolean;
  /** Prepares to weigh deals at this table. */
  weigher(table: Table): Weigher;
  /** The part of a deal's gain, in pounds, that is only its character's taste. */
  liking?: (table: Table, deal: Deal) => number;
  /** The profit that it wants from a deal, as a share of the list price of the deeds in it. */
  margin: number;
  /** The further profit that it wants from a person, in pounds. */
  wariness?: (table: Table, deal: Deal) => number;
  /** The deeds that it would mortgage to pay for a deal, in order. */
  pledges(table: Table, seat: number): number[];
  offersPerTurn: number;
  /** Whether it also deals in deeds that complete nothing yet. */
  speculates: boolean;
  /** Whether in the opening it offers a person the most that it would pay, and leaves other computers alone. */
  opensGuilelessly?: boolean;
  /** Whether its own `propose` searches in every turn, however little has changed. */
  isTireless?: boolean;
  /** Called before each of its decisions, to learn from what the others have offered and refused. */
  listen?: (trader: Trader) => void;
  /** Its own way of finding an offer at the end of its turn, in place of the usual one. */
  propose?: (trader: Trader) => Move | undefined;
}
