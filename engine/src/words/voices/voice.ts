// Every line is one or more whole sentences. A name in braces stands for a value of the remark.

import { phrase, type Phrase } from '../../language/messages';

/** What a computer says in a deal when it has no character, or its character has no line of its own. */
export const DEAL_LINES = {
  offerSwap: phrase('You complete the {theirs} group, and I complete the {group} group.'),
  offerForGroup: phrase('I need {deeds} for the {group} group.'),
  offerToCede: phrase('This completes the {theirs} group for you, and I can use the cash.'),
  offerToSell: phrase('I would rather have cash than {deeds}.'),
  offerToBuy: phrase('I could make good use of {deeds}.'),
  offerAgain: phrase('Here are better terms.'),
  acceptForGroup: phrase('Done: that completes the {group} group for me.'),
  acceptToCede: phrase('Done: that is enough for letting you have the {theirs} group.'),
  accept: phrase('Done: that is a fair price.'),
  refuseToCede: phrase('That hands you the {theirs} group.'),
  refuseUneven: phrase('You gain more from the {theirs} group than I do.'),
  refuseMortgaged: phrase('I would have a mortgage to pay off.'),
  refuseTooDear: phrase('That is more than it is worth to me.'),
  refuseTooLittle: phrase('I get too little for {deeds}.'),
  refuseNoCash: phrase('That would leave me too little cash.'),
  refuseNoUse: phrase('I have no use for that.'),
  refuseJailCard: phrase('A jail card is worth more than that to me.'),
  refuseNoPatience: phrase('That is enough haggling. Ask me next round.'),
  refuseBeyondMeans: phrase('I would want more cash than you have.'),
  refuseInDebt: phrase('At my price, the debt would still go unpaid.'),
  askToCede: phrase('That hands you the {theirs} group, so I want {amount}.'),
  askUneven: phrase('You gain more from the {theirs} group than I do, so I want {amount}.'),
  askMortgaged: phrase('I would have a mortgage to pay off, so I want {amount}.'),
  askMore: phrase('I get too little for {deeds}, so I want {amount}.'),
  ask: phrase('For {amount} from you, it is a deal.'),
  payLess: phrase('You ask too much, but I could pay {amount}.'),
  payAllSpare: phrase('I am short of cash, so {amount} is all that I can pay.'),
  pay: phrase('I would pay {amount}.'),
  level: phrase('I would do it with no cash either way.'),
};

export type DealCode = keyof typeof DEAL_LINES;

/** What a character may remark on, unasked. */
export const OCCASIONS = [
  'rentPaid',
  'rentReceived',
  'outbid',
  'blocked',
  'groupCompleted',
  'rivalGroup',
  'jailed',
  'hotel',
  'ruined',
  'bankrupt',
  'rivalOut',
  'cheered',
  'flattered',
  'taunted',
  'won',
] as const;

export type Occasion = (typeof OCCASIONS)[number];

export interface Voice {
  /** At most 16 characters, since it names a seat. */
  name: string;
  /** Who they are and how they play, for choosing them by. */
  about: Phrase;
  deals: Partial<Record<DealCode, Phrase>>;
  /** Saves name a line by its place, so new ones go last. */
  asides: Record<Occasion, Phrase[]>;
}
