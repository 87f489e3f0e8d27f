import type { Action, PlainRefusalCode, Refusal } from '../model/action';
import type { Decision, Table } from '../model/game';
import { partyName } from './events';
import { isolated, money } from './phrases';

const FIXED: Record<PlainRefusalCode, string> = {
  gameOver: 'The game is over.',
  timeAlreadyUp: 'Time has already run out.',
  notWholePounds: 'Amounts are whole numbers.',
  noJailCard: 'You hold no jail card.',
  canStillPay: 'You can still raise enough to pay.',
  notADeed: 'That square is not a deed.',
  notAStreet: 'Only streets take buildings.',
  groupIncomplete: 'You need the whole group first.',
  groupMortgaged: 'Repay every mortgage in the group first.',
  fullyBuilt: 'A hotel is as high as a street goes.',
  buildEvenly: 'Build evenly: another street of the group comes first.',
  sellEvenly: 'Sell evenly: another street of the group has more.',
  noHousesLeft: 'The bank has no houses left.',
  noHotelsLeft: 'The bank has no hotels left.',
  nothingBuilt: 'Nothing is built here.',
  alreadyMortgaged: 'It is already mortgaged.',
  notMortgaged: 'It is not mortgaged.',
  bankDoesNotBuy: 'The bank does not buy deeds back in this game.',
  tradingOff: 'Trading is off in this game.',
  jailCardsNotTraded: 'Jail cards cannot be traded in this game.',
  noSuchPartner: 'An offer goes to another player who is still in the game.',
  noDeedInOffer: 'At least one deed must change hands.',
  deedRepeated: 'The offer names a deed twice.',
  debtNotCovered: 'After this trade the open debt could not be paid.',
};

const AWAITED: Record<Decision['kind'], string> = {
  roll: 'a roll',
  buy: 'a decision to buy or pass',
  bid: 'a bid',
  choice: 'the choice of a fine or a card',
  jail: 'the choice in jail',
  debt: 'a debt to be settled',
  trade: 'an answer to the offer',
  end: 'the end of the turn',
  over: 'nothing',
};

function explainMoment(action: Action['type'], decision: Decision['kind']): string {
  if (decision === 'roll' && (action === 'build' || action === 'unmortgage')) {
    return 'In this game that comes after you have moved.';
  }
  return `Not now: the game is waiting for ${AWAITED[decision]}.`;
}

function isPlain(refusal: Refusal): refusal is { code: PlainRefusalCode } {
  return Object.hasOwn(FIXED, refusal.code);
}

/** A refusal as one sentence, addressed to the awaited player. */
export function explainRefusal(table: Table, refusal: Refusal): string {
  const nameOf = (seat: number): string => partyName(table, seat);
  if (refusal.code === 'noDeedInOffer' && table.rules.tradeJailCards)
    return 'At least one deed or jail card must change hands.';
  if (isPlain(refusal)) return FIXED[refusal.code];
  switch (refusal.code) {
    case 'wrongMoment':
      return explainMoment(refusal.action, refusal.decision);
    case 'shortOfCash': {
      const holder = refusal.seat === table.decision.seat ? 'you have' : `${nameOf(refusal.seat)} has`;
      return `That takes ${money(table.board, refusal.needed)} in cash, and ${holder} ${money(table.board, table.players[refusal.seat].cash)}.`;
    }
    case 'bidTooLow':
      return `The least bid is ${money(table.board, refusal.least)}.`;
    case 'notLapped':
      return `${nameOf(refusal.seat)} must pass Go once before taking a deed.`;
    case 'notOwner':
      return `${nameOf(refusal.seat)} does not own ${isolated(table.board.squares[refusal.square].name)}.`;
    case 'groupHasBuildings':
      return `The buildings in the group of ${isolated(table.board.squares[refusal.square].name)} must be sold first.`;
    case 'tooFewJailCards':
      return `${nameOf(refusal.seat)} does not hold that many jail cards.`;
    case 'shortOfInterest':
      return `${nameOf(refusal.seat)} would not have the ${money(table.board, refusal.interest)} of interest that is due at once on a mortgaged deed.`;
    case 'counterGoesBack':
      return `A counter-offer goes back to ${nameOf(refusal.seat)}.`;
  }
}
