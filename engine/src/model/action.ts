import type { Bundle, Decision } from './game';
import { isObject } from './problems';

export const PLAIN_ACTIONS = [
  'roll',
  'end',
  'retire',
  'buy',
  'pass',
  'pay',
  'draw',
  'card',
  'stay',
  'bankrupt',
  'accept',
  'reject',
  'time',
] as const;

export const ESTATE_ACTIONS = ['build', 'unbuild', 'mortgage', 'unmortgage', 'sell'] as const;

export interface EstateAction {
  type: (typeof ESTATE_ACTIONS)[number];
  square: number;
}

export interface OfferAction {
  type: 'offer';
  to: number;
  give: Bundle;
  get: Bundle;
}

/**
 * Every action but `time` is taken by whoever is awaited. A `pass` that is `timedOut` is logged as one. A `time` with
 * `winners` ends the game at once, for a goal that the rules know nothing of.
 */
export type Action =
  | { type: (typeof PLAIN_ACTIONS)[number]; timedOut?: true; winners?: number[] }
  | { type: 'bid'; amount: number }
  | EstateAction
  | OfferAction;

/** Why an action is not allowed. `explainRefusal` puts it into words. */
export type Refusal =
  | { code: 'notAnAction'; part: string }
  | { code: 'wrongMoment'; action: Action['type']; decision: Decision['kind'] }
  | { code: 'shortOfCash'; seat: number; needed: number }
  | { code: 'bidTooLow'; least: number }
  | { code: 'notLapped'; seat: number }
  | { code: 'notOwner'; seat: number; square: number }
  | { code: 'groupHasBuildings'; square: number }
  | { code: 'counterGoesBack'; seat: number }
  | { code: 'tooFewJailCards'; seat: number }
  | { code: 'shortOfInterest'; seat: number; interest: number }
  | { code: PlainRefusalCode };

export type PlainRefusalCode =
  | 'gameOver'
  | 'timeAlreadyUp'
  | 'notWholePounds'
  | 'noJailCard'
  | 'canStillPay'
  | 'notADeed'
  | 'notAStreet'
  | 'groupIncomplete'
  | 'groupMortgaged'
  | 'fullyBuilt'
  | 'buildEvenly'
  | 'sellEvenly'
  | 'noHousesLeft'
  | 'noHotelsLeft'
  | 'nothingBuilt'
  | 'alreadyMortgaged'
  | 'notMortgaged'
  | 'bankDoesNotBuy'
  | 'tradingOff'
  | 'jailCardsNotTraded'
  | 'noSuchPartner'
  | 'noDeedInOffer'
  | 'deedRepeated'
  | 'debtNotCovered';

function malformedBundle(bundle: unknown, name: string): string | null {
  if (!isObject(bundle)) return name;
  const { deeds, cash, jailCards = 0 } = bundle;
  if (!Array.isArray(deeds) || !deeds.every(Number.isInteger)) return `${name}.deeds`;
  if (typeof cash !== 'number') return `${name}.cash`;
  return typeof jailCards === 'number' ? null : `${name}.jailCards`;
}

/** The first part of a would-be action that is missing or of the wrong kind. The rules judge the rest. */
export function malformedPart(value: unknown): string | null {
  if (!isObject(value)) return 'type';
  const { type } = value;
  if ((PLAIN_ACTIONS as readonly unknown[]).includes(type)) return null;
  if (type === 'bid') return typeof value.amount === 'number' ? null : 'amount';
  if ((ESTATE_ACTIONS as readonly unknown[]).includes(type))
    return Number.isInteger(value.square) ? null : 'square';
  if (type !== 'offer') return 'type';
  if (!Number.isInteger(value.to)) return 'to';
  return malformedBundle(value.give, 'give') ?? malformedBundle(value.get, 'get');
}

export function isEstateAction(action: Action): action is EstateAction {
  return (ESTATE_ACTIONS as readonly string[]).includes(action.type);
}
