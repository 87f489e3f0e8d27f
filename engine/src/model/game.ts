import type { Board } from './board';
import type { Rules } from './options';
import type { RandomState } from './random';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 6;
export const MAX_CARDS_TO_A_THROW = 20;

/** A seat (from 0), `BANK` or `POT`. */
export type Party = number;
export const BANK = -1;
export const POT = -2;

export type Dice = [number, number];

/** A card by its deck and its index in the board's list for that deck. */
export interface CardRef {
  deck: string;
  card: number;
}

export const STATUSES = ['playing', 'jailed', 'bankrupt', 'retired'] as const;
export const CHARGE_REASONS = ['rent', 'tax', 'card', 'fine', 'repairs', 'bail', 'interest'] as const;
export const TURN_SEQUELS = ['roll', 'end', 'leaveJail'] as const;

export interface Player {
  name: string;
  status: (typeof STATUSES)[number];
  cash: number;
  at: number;
  lapped: boolean;
  /** Turns missed, or rolls failed, in this stay. */
  jailTurns: number;
  /** Turns that a card has cost, and that are still to pass. It is left out when there are none. */
  turnsToMiss?: number;
  /** Held longest first. */
  jailCards: CardRef[];
}

/** What is owed, and why. `square` is where the cause lies: the deed, the tax, the card square or the jail. */
export interface Charge {
  from: number;
  to: Party;
  amount: number;
  reason: (typeof CHARGE_REASONS)[number];
  square: number;
}

export interface Bundle {
  deeds: number[];
  cash: number;
  /** How many jail cards, under `tradeJailCards`. Those held longest go. */
  jailCards?: number;
}

export interface Offer {
  from: number;
  to: number;
  give: Bundle;
  get: Bundle;
}

export interface Auction {
  square: number;
  /** Those still in, in the order in which they will be asked. The high bidder is last. */
  bidders: number[];
  highBid: number;
  highBidder: number | null;
}

export type InterruptibleDecision =
  | { kind: 'roll' | 'end'; seat: number }
  | { kind: 'jail'; seat: number }
  | { kind: 'debt'; seat: number; charge: Charge };

export type Decision =
  | InterruptibleDecision
  | { kind: 'buy'; seat: number; square: number }
  | { kind: 'bid'; seat: number; auction: Auction }
  | { kind: 'choice'; seat: number; amount: number; deck: string }
  | { kind: 'trade'; seat: number; offer: Offer; interrupted: InterruptibleDecision }
  | { kind: 'over'; seat: null; winners: number[] };

export type OpenDecision = Exclude<Decision, { kind: 'over' }>;

/**
 * All that a person at the table can see.
 * Decisions, charges, lots and dice are replaced and never edited, so copies may share them.
 */
export interface Table {
  board: Board;
  rules: Rules;
  players: Player[];
  /** By square: a seat or `BANK`. */
  owners: Party[];
  /** By square: steps built. One more than `housesBeforeHotel` is a hotel. */
  buildings: number[];
  mortgaged: boolean[];
  pot: number;
  /** The seat whose turn it is, who need not be the one awaited. */
  turn: number;
  round: number;
  dice: Dice | null;
  doubles: number;
  /** Cards drawn since the dice were last thrown. Missing counts as none. */
  cardsDrawn?: number;
  /** What the turn goes on to once every charge is settled. */
  next: (typeof TURN_SEQUELS)[number];
  /** Charges that wait behind the open decision. */
  charges: Charge[];
  /** Deeds of the latest bankrupt that wait to be auctioned, ahead of any charge. Missing counts as none. */
  lots?: number[];
  decision: Decision;
  timeUp: boolean;
  /** Seats that are out, the earliest first. */
  departed: number[];
}

/** What nobody at the table can see. */
export interface Chance {
  random: RandomState;
  /** Card indexes, top first. */
  decks: Record<string, number[]>;
  /** Rolls that come before the generator's. */
  scriptedDice: Dice[];
}

export interface Game {
  table: Table;
  chance: Chance;
}

export function isInGame(player: Player): boolean {
  return player.status === 'playing' || player.status === 'jailed';
}

/** The others still in the game, in seat order after `seat`. */
export function rivalsOf(table: Table, seat: number): number[] {
  const rivals: number[] = [];
  for (let offset = 1; offset < table.players.length; offset++) {
    const rival = (seat + offset) % table.players.length;
    if (isInGame(table.players[rival])) rivals.push(rival);
  }
  return rivals;
}

/** The open decision, or the one that an open offer has interrupted. */
export function decisionBehindOffer({ decision }: Table): Exclude<Decision, { kind: 'trade' }> {
  return decision.kind === 'trade' ? decision.interrupted : decision;
}

export function copyTable(table: Table): Table {
  return {
    ...table,
    players: table.players.map((player) => ({ ...player, jailCards: [...player.jailCards] })),
    owners: [...table.owners],
    buildings: [...table.buildings],
    mortgaged: [...table.mortgaged],
    charges: [...table.charges],
    departed: [...table.departed],
  };
}

export function copyGame({ table, chance }: Game): Game {
  return {
    table: copyTable(table),
    chance: {
      random: [...chance.random],
      decks: Object.fromEntries(Object.entries(chance.decks).map(([deck, order]) => [deck, [...order]])),
      scriptedDice: [...chance.scriptedDice],
    },
  };
}
