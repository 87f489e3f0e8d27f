// Every line is one or more whole sentences. A name in braces stands for a value of the remark.

/** What a computer says in a deal when it has no character, or its character has no line of its own. */
export const DEAL_LINES = {
  offerSwap: 'You complete the {theirs} group, and I complete the {group} group.',
  offerForGroup: 'I need {deeds} for the {group} group.',
  offerToCede: 'This completes the {theirs} group for you, and I can use the cash.',
  offerToSell: 'I would rather have cash than {deeds}.',
  offerToBuy: 'I could make good use of {deeds}.',
  offerAgain: 'Here are better terms.',
  acceptForGroup: 'Done: that completes the {group} group for me.',
  acceptToCede: 'Done: that is enough for letting you have the {theirs} group.',
  accept: 'Done: that is a fair price.',
  refuseToCede: 'That hands you the {theirs} group.',
  refuseUneven: 'You gain more from the {theirs} group than I do.',
  refuseMortgaged: 'I would have a mortgage to pay off.',
  refuseTooDear: 'That is more than it is worth to me.',
  refuseTooLittle: 'I get too little for {deeds}.',
  refuseNoCash: 'That would leave me too little cash.',
  refuseNoUse: 'I have no use for that.',
  refuseJailCard: 'A jail card is worth more than that to me.',
  refuseNoPatience: 'That is enough haggling. Ask me next round.',
  refuseBeyondMeans: 'I would want more cash than you have.',
  refuseInDebt: 'At my price, the debt would still go unpaid.',
  askToCede: 'That hands you the {theirs} group, so I want {amount}.',
  askUneven: 'You gain more from the {theirs} group than I do, so I want {amount}.',
  askMortgaged: 'I would have a mortgage to pay off, so I want {amount}.',
  askMore: 'I get too little for {deeds}, so I want {amount}.',
  ask: 'For {amount} from you, it is a deal.',
  payLess: 'You ask too much, but I could pay {amount}.',
  payAllSpare: 'I am short of cash, so {amount} is all that I can pay.',
  pay: 'I would pay {amount}.',
  level: 'I would do it with no cash either way.',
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
  about: string;
  deals: Partial<Record<DealCode, string>>;
  /** Saves name a line by its place, so new ones go last. */
  asides: Record<Occasion, string[]>;
}
