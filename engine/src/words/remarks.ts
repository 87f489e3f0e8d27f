import { message, type Language, type Values } from '../language/language';
import type { Table } from '../model/game';
import { isolated, listed, money, placeName } from './phrases';

/** What a computer says in a deal when it has no character, or its character has no line of its own. */
export const DEAL_LINES = {
  offerSwap: message('You complete the {theirs} group, and I complete the {group} group.'),
  offerForGroup: message('I need {deeds} for the {group} group.'),
  offerToCede: message('This completes the {theirs} group for you, and I can use the cash.'),
  offerToSell: message('I would rather have cash than {deeds}.'),
  offerToBuy: message('I could make good use of {deeds}.'),
  offerAgain: message('Here are better terms.'),
  acceptForGroup: message('Done: that completes the {group} group for me.'),
  acceptToCede: message('Done: that is enough for letting you have the {theirs} group.'),
  accept: message('Done: that is a fair price.'),
  refuseToCede: message('That hands you the {theirs} group.'),
  refuseUneven: message('You gain more from the {theirs} group than I do.'),
  refuseMortgaged: message('I would have a mortgage to pay off.'),
  refuseTooDear: message('That is more than it is worth to me.'),
  refuseTooLittle: message('I get too little for {deeds}.'),
  refuseNoCash: message('That would leave me too little cash.'),
  refuseNoUse: message('I have no use for that.'),
  refuseJailCard: message('A jail card is worth more than that to me.'),
  refuseNoPatience: message('That is enough haggling. Ask me next round.'),
  refuseBeyondMeans: message('I would want more cash than you have.'),
  refuseInDebt: message('At my price, the debt would still go unpaid.'),
  askToCede: message('That hands you the {theirs} group, so I want {amount}.'),
  askUneven: message('You gain more from the {theirs} group than I do, so I want {amount}.'),
  askMortgaged: message('I would have a mortgage to pay off, so I want {amount}.'),
  askMore: message('I get too little for {deeds}, so I want {amount}.'),
  ask: message('For {amount} from you, it is a deal.'),
  payLess: message('You ask too much, but I could pay {amount}.'),
  payAllSpare: message('I must keep some cash in hand, so {amount} is all that I can spare.'),
  pay: message('I would pay {amount}.'),
  level: message('I would do it with no cash either way.'),
};

export type DealCode = keyof typeof DEAL_LINES;

/** Seats, squares and sums, never words, so that a stored remark can be said in any language. */
export interface RemarkValues {
  who?: number;
  amount?: number;
  deed?: number;
  deeds?: number[];
  /** A street of the group that is spoken of, and of the group that the listener would complete. */
  group?: number;
  theirs?: number;
}

/** Something said about a deal. */
export interface DealRemark extends RemarkValues {
  code: DealCode;
}

/** What fills the blanks of a remark's line. */
export function wordValues(language: Language, { board, players }: Table, remark: RemarkValues): Values {
  const { who, amount, deed, deeds, group, theirs } = remark;
  const nameOf = (square: number): string => placeName(board, square);
  const groupOf = (square: number): string => {
    const place = board.squares[square];
    return isolated(place.kind === 'street' ? place.group : place.name);
  };
  // A damaged save may lack a value, which must not stop the game from being shown.
  const word = (value: number | undefined, wordOf: (value: number) => string): string =>
    value === undefined ? '…' : wordOf(value);
  return {
    who: word(who, (seat) => isolated(players[seat].name)),
    amount: word(amount, (sum) => money(language, board, sum)),
    deed: word(deed, nameOf),
    deeds: deeds ? listed(language, deeds.map(nameOf)) : '…',
    group: word(group, groupOf),
    theirs: word(theirs, groupOf),
  };
}

/** A remark on a deal, in nobody's voice. */
export function wordDeal(language: Language, table: Table, remark: DealRemark): string {
  return DEAL_LINES[remark.code](language, wordValues(language, table, remark));
}
