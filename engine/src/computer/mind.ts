import type { Action } from '../model/action';
import { MAX_PLAYERS } from '../model/game';
import { seededRandom, type RandomState } from '../model/random';
import type { DealRemark } from '../words/remarks';

export const LEVELS = ['easy', 'normal', 'keen', 'hard', 'baseline', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

/** The cast. Each has a portrait, a voice and a style of play, and can play at any level. */
export const CHARACTERS = ['alf', 'odette', 'singh', 'mei', 'violet', 'pip'] as const;
export type Character = (typeof CHARACTERS)[number];

/** Spirits run from minus this to plus this. */
export const MAX_SPIRITS = 100;
export const DEALS_REMEMBERED = 120;
export const SALES_REMEMBERED = 24;

/** The last terms put to a partner for one exchange of deeds. */
export interface Haggle {
  /** Names the partner and the deeds. */
  deal: string;
  /** Paid to the partner: negative if asked of them. */
  cash: number;
  /** 0 once the partner has named a price of their own. `cash` is then a pound short of that. */
  tries: number;
  round: number;
}

/** What Expert has learned of the others' prices. */
export interface Prices {
  /** By seat: how much it doubts each account of their prices. Empty until it has heard from them. */
  doubts: number[][];
  /** What each way of valuing makes of the offer whose answer it has yet to take in. */
  offered: number[] | null;
}

/** What Expert has learned of the others' limits at auction. */
export interface Limits {
  /** By seat: how much it doubts each way of bidding. Empty until it has bid against them. */
  doubts: number[][];
  /** The bid whose answer it has yet to take in, and the limit that each way foretells for the rival. */
  bid: { rival: number; square: number; toBeat: number; foretold: number[] } | null;
}

/** All that a computer player carries from one decision to the next. Plain data, saved with the game. */
export interface Mind {
  level: Level;
  /** Whose style it plays its level in. Without one it plays plainly. */
  character?: Character;
  random: RandomState;
  spirits: number;
  /** The deed whose auction it has bid in, while that lasts. */
  biddingFor: number | null;
  /** Names the turn in which `offersMade` were made. */
  turn: number;
  offersMade: number;
  /** The last round in which it put an offer to a person unprompted. */
  askedPersonIn: number;
  /** The seat whose answer to its proposal it has yet to take in. */
  asked: number | null;
  /** By seat: proposals refused since the last one accepted, fading with time. */
  refusals: number[];
  /** Who owned what when it last looked for a deal, and the round in which it looks again if that has not changed. */
  market: number;
  nextLook: number;
  /** The most recent last. */
  haggles: Haggle[];
  prices?: Prices;
  limits?: Limits;
  /** Deeds that have lately gone for more than their list prices, and by how much. */
  sales?: { square: number; premium: number; round: number }[];
  /** The deeds on which it has raised cash in the turn named. */
  raised?: { turn: number; squares: number[] };
  /** By seat: the patience that a person had used up, as of `round`. */
  pestered?: { round: number; by: number[] };
  /** How many cheers and taunts it has heeded, and the round of the last. */
  gestures?: { round: number; count: number };
  /** The occasion of each aside that it has made, and the round of the last. */
  spoken?: { round: number; occasions: string[] };
}

/** What a computer player knows beyond the table. */
export interface DecisionContext {
  /** By seat: whether a person plays it. */
  people: boolean[];
  /** No unprompted offers to people. */
  offersMuted: boolean;
  moods: boolean;
}

export interface Move {
  action: Action;
  /** One line of plain English, for every offer and every answer to one. */
  reason?: string;
  /** The same, as a code with its values. */
  remark?: DealRemark;
}

export function createMind(level: Level, seat: number, seed: number): Mind {
  return {
    level,
    random: seededRandom(seed, seat + 1),
    spirits: 0,
    biddingFor: null,
    turn: 0,
    offersMade: 0,
    askedPersonIn: 0,
    asked: null,
    refusals: new Array<number>(MAX_PLAYERS).fill(0),
    market: 0,
    nextLook: 0,
    haggles: [],
  };
}
