import {
  CHARGE_REASONS,
  type CardRef,
  type Charge,
  type Dice,
  type Game,
  type Offer,
  type Party,
  type Table,
} from './game';

export const PAYMENT_REASONS = [
  ...CHARGE_REASONS,
  'salary',
  'goBonus',
  'pot',
  'purchase',
  'auction',
  'build',
  'unbuild',
  'mortgage',
  'unmortgage',
  'sell',
  'trade',
  'liquidation',
  'bankruptcy',
  'retirement',
] as const;

export type PaymentReason = (typeof PAYMENT_REASONS)[number];

/** The only event that moves money, so these account for every pound. A deed bought or built on is one too. */
export interface Payment {
  type: 'paid';
  from: Party;
  to: Party;
  amount: number;
  reason: PaymentReason;
  square: number;
  /** For `build` and `unbuild`: the street's step afterwards. */
  step?: number;
}

export type GameEvent =
  | Payment
  | { type: 'turnStarted'; seat: number; round: number }
  | { type: 'rolled'; seat: number; dice: Dice }
  /** `steps` is negative for a move backwards. */
  | { type: 'moved'; seat: number; from: number; to: number; steps: number }
  | { type: 'landed'; seat: number; square: number }
  | ({ type: 'cardDrawn'; seat: number } & CardRef)
  | { type: 'notOffered'; seat: number; square: number; cause: 'firstLap' | 'tooDear' }
  | { type: 'declined'; seat: number; square: number; timedOut?: true }
  | { type: 'rentWaived'; seat: number; square: number; cause: 'mortgaged' | 'ownerJailed' }
  | { type: 'auctionOpened'; square: number; least: number }
  | { type: 'bid'; seat: number; amount: number }
  | { type: 'leftAuction'; seat: number; cause: 'passed' | 'timedOut' | 'pricedOut' }
  | { type: 'unsold'; square: number; cause: 'noBids' | 'tooFewBidders' }
  | { type: 'jailed'; seat: number; cause: 'square' | 'card' | 'doubles' }
  /** `turns` is how many of this stay have passed: 0 on choosing to stay. */
  | { type: 'stayedInJail'; seat: number; turns: number }
  | { type: 'freed'; seat: number; by: 'bail' | 'card' | 'double' | 'time' }
  /** `left` is how many more are to be missed. */
  | { type: 'turnMissed'; seat: number; left: number }
  | { type: 'debtOpened'; charge: Charge }
  | { type: 'offered'; offer: Offer; counter: boolean }
  | { type: 'traded' | 'offerRejected'; offer: Offer }
  | { type: 'left'; seat: number; status: 'bankrupt' | 'retired'; heir: Party }
  | { type: 'timeUp' }
  | { type: 'gameOver'; winners: number[] };

/** A table being changed in place, with no dice or decks. With no listener, no event is even made. */
export interface TablePlay {
  table: Table;
  emit?: (event: GameEvent) => void;
}

/** A game being changed in place. */
export interface Play extends Game, TablePlay {}
