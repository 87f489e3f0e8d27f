import { message, type Language, type Message } from '../language/language';
import type { PlainRefusalCode, Refusal } from '../model/action';
import type { Decision, Table } from '../model/game';
import { partyName } from './events';
import { money, placeName } from './phrases';

const FIXED: Record<PlainRefusalCode, Message> = {
  gameOver: message('The game is over.'),
  timeAlreadyUp: message('Time has already run out.'),
  notWholePounds: message('Amounts are whole numbers.'),
  noJailCard: message('You hold no jail card.'),
  canStillPay: message('You can still raise enough to pay.'),
  notADeed: message('That square is not a deed.'),
  notAStreet: message('Only streets take buildings.'),
  groupIncomplete: message('You need the whole group first.'),
  groupMortgaged: message('Repay every mortgage in the group first.'),
  fullyBuilt: message('A hotel is as high as a street goes.'),
  buildEvenly: message('Build evenly: another street of the group comes first.'),
  sellEvenly: message('Sell evenly: another street of the group has more.'),
  noHousesLeft: message('The bank has no houses left.'),
  noHotelsLeft: message('The bank has no hotels left.'),
  nothingBuilt: message('Nothing is built here.'),
  alreadyMortgaged: message('It is already mortgaged.'),
  notMortgaged: message('It is not mortgaged.'),
  bankDoesNotBuy: message('The bank does not buy deeds back in this game.'),
  tradingOff: message('Trading is off in this game.'),
  jailCardsNotTraded: message('Jail cards cannot be traded in this game.'),
  noSuchPartner: message('An offer goes to another player who is still in the game.'),
  noDeedInOffer: message('At least one deed must change hands.'),
  deedRepeated: message('The offer names a deed twice.'),
  debtNotCovered: message('After this trade the open debt could not be paid.'),
};

const AWAITED: Record<Decision['kind'], Message> = {
  roll: message('Not now: the game is waiting for a roll.'),
  buy: message('Not now: the game is waiting for a decision to buy or pass.'),
  bid: message('Not now: the game is waiting for a bid.'),
  choice: message('Not now: the game is waiting for the choice of a fine or a card.'),
  jail: message('Not now: the game is waiting for the choice in jail.'),
  debt: message('Not now: the game is waiting for a debt to be settled.'),
  trade: message('Not now: the game is waiting for an answer to the offer.'),
  end: message('Not now: the game is waiting for the end of the turn.'),
  over: FIXED.gameOver,
};

function isPlain(refusal: Refusal): refusal is { code: PlainRefusalCode } {
  return Object.hasOwn(FIXED, refusal.code);
}

export function wordRefusal(language: Language, table: Table, refusal: Refusal): string {
  const { t } = language;
  if (refusal.code === 'noDeedInOffer' && table.rules.tradeJailCards)
    return t('At least one deed or jail card must change hands.');
  if (isPlain(refusal)) return FIXED[refusal.code](language);
  const { board } = table;
  const name = 'seat' in refusal ? partyName(language, table, refusal.seat) : '';
  const deed = 'square' in refusal ? placeName(board, refusal.square) : '';
  switch (refusal.code) {
    case 'notAnAction':
      return t('That is not an action: its “{part}” is missing or of the wrong kind.', {
        part: refusal.part,
      });
    case 'wrongMoment': {
      const { action, decision } = refusal;
      const isEarly = decision === 'roll' && (action === 'build' || action === 'unmortgage');
      return isEarly ? t('In this game that comes after you have moved.') : AWAITED[decision](language);
    }
    case 'shortOfCash': {
      const needed = money(language, board, refusal.needed);
      const cash = money(language, board, table.players[refusal.seat].cash);
      return refusal.seat === table.decision.seat
        ? t('That takes {needed} in cash, and you have {cash}.', { needed, cash })
        : t('That takes {needed} in cash, and {name} has {cash}.', { needed, name, cash });
    }
    case 'bidTooLow':
      return t('The least bid is {sum}.', { sum: money(language, board, refusal.least) });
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
        sum: money(language, board, refusal.interest),
      });
    case 'counterGoesBack':
      return t('A counter-offer goes back to {name}.', { name });
  }
}
