// The coach's reasons, addressed to the awaited player.

import { message, type Language } from '../language/language';
import type { Action } from '../model/action';
import type { Table } from '../model/game';
import { partyName } from './events';
import { isolated, money, percent } from './phrases';

/** Why a move is advised. Each code uses only some of the values. */
export interface Grounds {
  code: keyof typeof REASONS;
  square?: number;
  /** Another player. */
  seat?: number;
  amount?: number;
  turns?: number;
}

const REASONS = {
  rollFirst: message('You can build at the end of your turn, when you know what the throw has cost you.'),
  build: message(
    'The rent on {deed} rises to {sum}, and each rival lands there about once in {turns, plural, one {# turn} other {# turns}}.',
  ),
  repayToBuild: message('You cannot build on the {group} group while {deed} is mortgaged.'),
  repayToEarn: message('You can spare the cash, and {deed} earns nothing while it is mortgaged.'),
  borrowToImprove: message('{deed} earns little, and the cash will do more in your other deeds.'),
  borrowToDeal: message('{deed} earns little, and its loan will pay for a deal with {other}.'),
  raiseToBuy: message('You need cash to buy the deed, and this way of raising it costs you least.'),
  raiseToBid: message('You need cash to bid, and this way of raising it costs you least.'),
  raiseForBail: message('You need cash for bail, and this way of raising it costs you least.'),
  raiseForDebt: message('You need cash to pay the debt, and this way of raising it costs you least.'),
  holdCash: message('You could build, but with your rivals where they are, the cash is worth more in hand.'),
  keepForRents: message('Nothing more is worth your money now. Keep it for the rents ahead.'),
  lastTurn: message('This is your last turn. The greatest worth wins, and spending will not add to yours.'),
  lastDeed: message('This is the last round, and the deed counts as {sum} in your worth.'),
  bargain: message('Your rivals are short of cash, so you should get it for less at auction.'),
  tooDear: message('With the cash that you have, it is worth no more than {sum} to you.'),
  completes: message('It completes the {group} group, and is worth up to {sum} to you.'),
  blocks: message('It keeps the {group} group from {other}, and is worth up to {sum} to you.'),
  earns: message('For the rent that it brings and denies, it is worth up to {sum} to you.'),
  offerCompletes: message('If {other} agrees, you complete the {group} group.'),
  offerPays: message('If {other} agrees, you get more than you give.'),
  sellToSurvive: message('You owe {sum}, and only a sale to {other} can keep you in the game.'),
  sellToPay: message('You owe {sum}, and a sale to {other} costs you less than raising it from the bank.'),
  dealCompletes: message('It completes the {group} group for you.'),
  dealArms: message('It would complete the {group} group for {other}.'),
  holdOut: message('It does more for {other} than for you, so hold out for more.'),
  leaveJail: message('Being free is worth about {sum} to you in salary, rent and deeds to buy.'),
  jailIsSafer: message('The rents outside would cost you more than you could earn: jail is the safer place.'),
  bailTooDear: message('Being free is worth only about {sum}, which is less than the bail.'),
  noCashForBail: message('You have no cash to spare for bail.'),
  cardIsCheaper: message('On average a card would cost you less than the {sum} fine.'),
  fineIsCheaper: message('On average a card would cost you more than the {sum} fine.'),
  canPay: message('You have the cash to pay.'),
  cannotPay: message('Selling everything would not cover the debt.'),
};

export function describeGrounds(
  language: Language,
  table: Table,
  { code, square, seat, amount = 0, turns = 0 }: Grounds,
): string {
  const { board } = table;
  const place = square === undefined ? undefined : board.squares[square];
  return REASONS[code](language, {
    deed: place ? isolated(place.name) : '',
    group: place?.kind === 'street' ? isolated(place.group) : '',
    other: seat === undefined ? '' : partyName(language, table, seat),
    sum: money(language, board, amount),
    turns,
  });
}

export function describeChanceWithDeal(language: Language, without: number, withDeal: number): string {
  const { t } = language;
  const [now, chance] = [without, withDeal].map((share) => percent(language, share, 0));
  return t('Your chance of winning is {now} without the deal, and {chance} with it.', { now, chance });
}

/** What else the player might do. */
export type Alternative = Action['type'] | 'leaveJail' | 'stayInJail' | 'spend' | 'raiseOtherwise';

/** The chance of winning after a move, and after the alternative. */
export function describeChance(
  language: Language,
  thisWay: number,
  otherWay: number,
  alternative: Alternative,
): string {
  const { t } = language;
  const [chance, otherwise] = [thisWay, otherWay].map((share) => percent(language, share, 0));
  return t(
    'Your chance of winning is {chance} this way, and {isAlike, select, true {about the same} other {{otherwise}}} if you {alternative, select, buy {buy it} pass {pass} bid {bid} accept {accept} reject {refuse} leaveJail {leave jail now} stayInJail {do not buy your way out} pay {pay} draw {draw a card} spend {work on your deeds first} end {end your turn now} other {raise the cash another way}}.',
    { chance, otherwise, alternative, isAlike: String(otherWay >= thisWay || otherwise === chance) },
  );
}
