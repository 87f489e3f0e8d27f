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

const isIndexes = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isInteger);

function readBundle(value: unknown, name: string): Bundle | string {
  if (!isObject(value)) return name;
  const { deeds, cash, jailCards = 0 } = value;
  if (!isIndexes(deeds)) return `${name}.deeds`;
  if (typeof cash !== 'number') return `${name}.cash`;
  if (typeof jailCards !== 'number') return `${name}.jailCards`;
  return { deeds: [...deeds], cash, ...(jailCards !== 0 && { jailCards }) };
}

/** A copy of a would-be action with only its own parts, or the name of the first that is missing or of the wrong kind. */
export function readAction(value: unknown): Action | string {
  if (!isObject(value)) return 'type';
  const { type, amount, square, to, winners } = value;
  if (type === 'time' && winners) return isIndexes(winners) ? { type, winners: [...winners] } : 'winners';
  if (type === 'pass' && value.timedOut === true) return { type, timedOut: true };
  if (type === 'bid') return typeof amount === 'number' ? { type, amount } : 'amount';
  if ((PLAIN_ACTIONS as readonly unknown[]).includes(type)) return { type } as Action;
  if (isEstateAction({ type } as Action))
    return Number.isInteger(square) ? ({ type, square } as Action) : 'square';
  if (type !== 'offer') return 'type';
  if (!Number.isInteger(to)) return 'to';
  const [give, get] = [readBundle(value.give, 'give'), readBundle(value.get, 'get')];
  if (typeof give === 'string') return give;
  return typeof get === 'string' ? get : { type, to: to as number, give, get };
}

/** Spelled out, since the simulator asks this of nearly every action. */
export function isEstateAction(action: Action): action is EstateAction {
  const { type } = action;
  return (
    type === 'build' || type === 'unbuild' || type === 'mortgage' || type === 'unmortgage' || type === 'sell'
  );
}
