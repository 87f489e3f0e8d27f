// The coach's reasons, addressed to the awaited player.

import { phrase, t } from '../language/messages';
import type { Table } from '../model/game';
import { COMPLETES_YOUR_GROUP } from './decisions';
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
  rollFirst: phrase('You can build at the end of your turn, when you know what the throw has cost you.'),
  build: phrase(
    'The rent on {deed} rises to {sum}, and each rival lands there about once in {turns, plural, one {# turn} other {# turns}}.',
  ),
  repayToBuild: phrase('You cannot build on the {group} group while {deed} is mortgaged.'),
  repayToEarn: phrase('You can spare the cash, and {deed} earns nothing while it is mortgaged.'),
  borrowToImprove: phrase('{deed} earns little, and the cash will do more in your other deeds.'),
  borrowToDeal: phrase('{deed} earns little, and its loan will pay for a deal with {other}.'),
  raiseToBuy: phrase('You need cash to buy the deed, and this way of raising it costs you least.'),
  raiseToBid: phrase('You need cash to bid, and this way of raising it costs you least.'),
  raiseForBail: phrase('You need cash for bail, and this way of raising it costs you least.'),
  raiseForDebt: phrase('You need cash to pay the debt, and this way of raising it costs you least.'),
  holdCash: phrase('You could build, but with your rivals where they are, the cash is worth more in hand.'),
  keepForRents: phrase('Nothing more is worth your money now. Keep it for the rents ahead.'),
  lastTurn: phrase('This is your last turn. The greatest worth wins, and spending will not add to yours.'),
  lastDeed: phrase('This is the last round, and the deed counts as {sum} in your worth.'),
  bargain: phrase('Your rivals are short of cash, so you should get it for less at auction.'),
  tooDear: phrase('With the cash that you have, it is worth no more than {sum} to you.'),
  completes: phrase('It completes the {group} group, and is worth up to {sum} to you.'),
  blocks: phrase('It keeps the {group} group from {other}, and is worth up to {sum} to you.'),
  earns: phrase('For the rent that it brings and denies, it is worth up to {sum} to you.'),
  offerCompletes: phrase('If {other} agrees, you complete the {group} group.'),
  offerPays: phrase('If {other} agrees, you get more than you give.'),
  sellToSurvive: phrase('You owe {sum}, and only a sale to {other} can keep you in the game.'),
  sellToPay: phrase('You owe {sum}, and a sale to {other} costs you less than raising it from the bank.'),
  dealCompletes: COMPLETES_YOUR_GROUP,
  dealArms: phrase('It would complete the {group} group for {other}.'),
  holdOut: phrase('It does more for {other} than for you, so hold out for more.'),
  leaveJail: phrase('Being free is worth about {sum} to you in salary, rent and deeds to buy.'),
  jailIsSafer: phrase('The rents outside would cost you more than you could earn: jail is the safer place.'),
  bailTooDear: phrase('Being free is worth only about {sum}, which is less than the bail.'),
  noCashForBail: phrase('You have no cash to spare for bail.'),
  cardIsCheaper: phrase('On average a card would cost you less than the {sum} fine.'),
  fineIsCheaper: phrase('On average a card would cost you more than the {sum} fine.'),
  canPay: phrase('You have the cash to pay.'),
  cannotPay: phrase('Selling everything would not cover the debt.'),
};

export function describeGrounds(
  table: Table,
  { code, square, seat, amount = 0, turns = 0 }: Grounds,
): string {
  const { board } = table;
  const place = square === undefined ? undefined : board.squares[square];
  return REASONS[code]({
    deed: place ? isolated(place.name) : '',
    group: place?.kind === 'street' ? isolated(place.group) : '',
    other: seat === undefined ? '' : partyName(table, seat),
    sum: money(board, amount),
    turns,
  });
}

/** For a deal whose worth lies in the building that follows it. */
export function describeChanceOnceBuilt(atOnce: number, onceBuilt: number, otherWay: number): string {
  const [chance, built, otherwise] = [atOnce, onceBuilt, otherWay].map((share) => percent(share, 0));
  if (built === chance) return describeChance(onceBuilt, otherWay);
  return t(
    'Your chance of winning is {chance} this way, {built} once you build, and {otherwise} otherwise.',
    {
      chance,
      built,
      otherwise,
    },
  );
}

/** What a move does to the chance of winning, beside the best of the other moves. */
export function describeChance(thisWay: number, otherWay: number): string {
  const [chance, otherwise] = [percent(thisWay, 0), percent(otherWay, 0)];
  return otherWay >= thisWay || otherwise === chance
    ? t('Your chance of winning is about {chance} either way.', { chance })
    : t('Your chance of winning is {chance} this way, and {otherwise} otherwise.', { chance, otherwise });
}
