import { phrase, t, type Phrase } from '../language/messages';
import type { Action, PlainRefusalCode, Refusal } from '../model/action';
import type { Decision, Table } from '../model/game';
import { partyName } from './events';
import { isolated, money } from './phrases';

const FIXED: Record<PlainRefusalCode, Phrase> = {
  gameOver: phrase('The game is over.'),
  timeAlreadyUp: phrase('Time has already run out.'),
  notWholePounds: phrase('Amounts are whole numbers.'),
  noJailCard: phrase('You hold no jail card.'),
  canStillPay: phrase('You can still raise enough to pay.'),
  notADeed: phrase('That square is not a deed.'),
  notAStreet: phrase('Only streets take buildings.'),
  groupIncomplete: phrase('You need the whole group first.'),
  groupMortgaged: phrase('Repay every mortgage in the group first.'),
  fullyBuilt: phrase('A hotel is as high as a street goes.'),
  buildEvenly: phrase('Build evenly: another street of the group comes first.'),
  sellEvenly: phrase('Sell evenly: another street of the group has more.'),
  noHousesLeft: phrase('The bank has no houses left.'),
  noHotelsLeft: phrase('The bank has no hotels left.'),
  nothingBuilt: phrase('Nothing is built here.'),
  alreadyMortgaged: phrase('It is already mortgaged.'),
  notMortgaged: phrase('It is not mortgaged.'),
  bankDoesNotBuy: phrase('The bank does not buy deeds back in this game.'),
  tradingOff: phrase('Trading is off in this game.'),
  jailCardsNotTraded: phrase('Jail cards cannot be traded in this game.'),
  noSuchPartner: phrase('An offer goes to another player who is still in the game.'),
  noDeedInOffer: phrase('At least one deed must change hands.'),
  deedRepeated: phrase('The offer names a deed twice.'),
  debtNotCovered: phrase('After this trade the open debt could not be paid.'),
};

const AWAITED: Record<Decision['kind'], Phrase> = {
  roll: phrase('Not now: the game is waiting for a roll.'),
  buy: phrase('Not now: the game is waiting for a decision to buy or pass.'),
  bid: phrase('Not now: the game is waiting for a bid.'),
  choice: phrase('Not now: the game is waiting for the choice of a fine or a card.'),
  jail: phrase('Not now: the game is waiting for the choice in jail.'),
  debt: phrase('Not now: the game is waiting for a debt to be settled.'),
  trade: phrase('Not now: the game is waiting for an answer to the offer.'),
  end: phrase('Not now: the game is waiting for the end of the turn.'),
  over: FIXED.gameOver,
};

function explainMoment(action: Action['type'], decision: Decision['kind']): string {
  const isEarly = decision === 'roll' && (action === 'build' || action === 'unmortgage');
  return isEarly ? t('In this game that comes after you have moved.') : AWAITED[decision]();
}

function isPlain(refusal: Refusal): refusal is { code: PlainRefusalCode } {
  return Object.hasOwn(FIXED, refusal.code);
}

/** A refusal as one sentence, addressed to the awaited player. */
export function explainRefusal(table: Table, refusal: Refusal): string {
  if (refusal.code === 'noDeedInOffer' && table.rules.tradeJailCards)
    return t('At least one deed or jail card must change hands.');
  if (isPlain(refusal)) return FIXED[refusal.code]();
  const { board } = table;
  const name = 'seat' in refusal ? partyName(table, refusal.seat) : '';
  const deed = 'square' in refusal ? isolated(board.squares[refusal.square].name) : '';
  switch (refusal.code) {
    case 'wrongMoment':
      return explainMoment(refusal.action, refusal.decision);
    case 'shortOfCash': {
      const [needed, cash] = [money(board, refusal.needed), money(board, table.players[refusal.seat].cash)];
      return refusal.seat === table.decision.seat
        ? t('That takes {needed} in cash, and you have {cash}.', { needed, cash })
        : t('That takes {needed} in cash, and {name} has {cash}.', { needed, name, cash });
    }
    case 'bidTooLow':
      return t('The least bid is {sum}.', { sum: money(board, refusal.least) });
    case 'notLapped':
      return t('{name} must pass Go once before taking a deed.', { name });
    case 'notOwner':
      return t('{name} does not own {deed}.', { name, deed });
    case 'groupHasBuildings':
      return t('The buildings in the group of {deed} must be sold first.', { deed });
    case 'tooFewJailCards':
      return t('{name} does not hold that many jail cards.', { name });
    case 'shortOfInterest':
      return t('{name} would not have the {sum} of interest that is due at once on a mortgaged deed.', {
        name,
        sum: money(board, refusal.interest),
      });
    case 'counterGoesBack':
      return t('A counter-offer goes back to {name}.', { name });
  }
}
