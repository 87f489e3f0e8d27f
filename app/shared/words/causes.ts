// Why a decision was good or bad, and what to learn from a game, addressed to the player.

import type { Table } from '@property-tycoon/engine';
import {
  costOf,
  isMistake,
  isSuspect,
  NOTABLE,
  type Cause,
  type Verdict,
} from '@property-tycoon/engine/analysis';
import { phrase, t, type Phrase } from '../language';
import { isolated, money, partyName } from './phrases';

const LESSONS = {
  playOn: phrase('Play on. While you have deeds, one lucky lap can turn the game.'),
  block: phrase('Before a rival gets the last street of a group, work out what they could build on it.'),
  group: phrase('A whole group is worth far more than its price. When one is in reach, take it.'),
  deal: phrase('Look for a deal at the end of every turn, and weigh each offer before you refuse it.'),
  bid: phrase('Do not let deeds go cheaply. Even one that you do not need can block a rival, or be traded.'),
  price: phrase('Set your limit before you bid or bargain, and keep to it.'),
  build: phrase('Once you have a group, put your cash into houses before anything else.'),
  cash: phrase('Keep some cash back. It pays the rents, and stops rivals from buying cheaply.'),
  raise: phrase('Raise cash only when you need it, from the deeds that earn least.'),
  jail: phrase('Leave jail while there is more to gain than to pay, and stay once the rents are high.'),
};

/** Each cause in words, and the lesson in it if it is the cause of a loss. */
const CAUSES: Record<Cause['code'], [words: Phrase, lesson?: keyof typeof LESSONS]> = {
  retired: [phrase('You were still worth {sum}.'), 'playOn'],
  ruined: [phrase('That put you out of the game, when you could have paid.'), 'deal'],
  armed: [
    phrase('That left {other} with the whole {group} group, where houses can take a rent to {sum}.'),
    'block',
  ],
  groupMissed: [
    phrase('You could have had the whole {group} group, where houses can take a rent to {sum}.'),
    'group',
  ],
  letGo: [phrase('That let {other} take {deed} for {sum}, when its price is {against}.'), 'bid'],
  pricedOut: [
    phrase('You had only {cash} in hand, so {other} took {deed} for {sum}, when its price is {against}.'),
    'bid',
  ],
  deedMissed: [
    phrase(
      '{count, plural, one {Holding {deed} would have stopped anyone else from completing its group.} other {With {deed}, you would have held # of the {size} in its group.}}',
    ),
    'bid',
  ],
  overpaid: [phrase('You paid {sum} for a deed priced at {against}, which left you {cash}.'), 'price'],
  undersold: [phrase('At list prices, you gave {sum} and got {against}.'), 'price'],
  cheaperAtAuction: [
    phrase('No rival had more than {cash} in hand, so it should have cost you less at auction.'),
    'price',
  ],
  unbuilt: [phrase('That left the rent on {deed} at {against}, when it could have been {sum}.'), 'build'],
  cannotBuild: [
    phrase(
      'That left you {cash}. What you spent could have raised the rent on {deed} from {against} to {sum}.',
    ),
    'build',
  ],
  shortOfCash: [phrase('That left you {cash}, with a rent of {sum} waiting on the board.'), 'cash'],
  spent: [
    phrase('That took your cash from {against} to {cash}, for less than the cash could have done.'),
    'cash',
  ],
  thenOutbid: [
    phrase('That left you {cash}, so {other} could soon take {deed} for {sum}, when its price is {against}.'),
    'cash',
  ],
  thenInDebt: [phrase('That left you {cash}, and you soon had to raise cash for a debt of {sum}.'), 'cash'],
  mortgaged: [phrase('That left {deed} mortgaged, and earning nothing.'), 'raise'],
  poorer: [phrase('That left you worth {sum}, in place of {against}.'), 'price'],
  stayedIn: [
    phrase(
      '{count, plural, =0 {In jail you get no nearer to your salary.} one {In jail you get no nearer to your salary, or to the deed that is still for sale.} other {In jail you get no nearer to your salary, or to the # deeds that are still for sale.}}',
    ),
    'jail',
  ],
  earnedNothing: [phrase('Under these rules, your deeds earn no rent while you are in jail.'), 'jail'],
  cameOut: [phrase('You came out with {cash}, to face rents of up to {sum}.'), 'jail'],
  placed: [phrase('That left you {cash} in hand.'), 'cash'],
  rescued: [phrase('That kept you in the game.')],
  groupGained: [phrase('That gave you the whole {group} group, where houses can take a rent to {sum}.')],
  blocked: [phrase('That kept the {group} group from {other}.')],
  drained: [phrase('That left {other} too little cash to raise the rent on {deed} from {against} to {sum}.')],
  bargain: [phrase('You got {deed} for {sum}, when its price is {against}.')],
  wellSold: [phrase('At list prices, you gave {sum} and got {against}.')],
  bidUp: [phrase('{other} had to pay {sum} for a deed priced at {against}.')],
  built: [phrase('That raised the rent on {deed} from {against} to {sum}.')],
  keptCash: [phrase('That kept {cash} in hand for the rents and auctions ahead.')],
};

export function describeCause(
  table: Table,
  { code, square, seat, cash = 0, amount = 0, against = 0 }: Cause,
): string {
  const { board } = table;
  const place = square === undefined ? undefined : board.squares[square];
  return CAUSES[code][0]({
    deed: place ? isolated(place.name) : '',
    group: place?.kind === 'street' ? isolated(place.group) : '',
    other: seat === undefined ? '' : partyName(table, seat),
    cash: money(board, cash),
    sum: money(board, amount),
    against: money(board, against),
    count: amount,
    size: against,
  });
}

/** The lesson of the mistakes that cost most between them, or failing any, of the close calls. */
export function lessonOf(verdicts: Verdict[]): string {
  const costs = new Map<keyof typeof LESSONS, number>();
  const mistakes = verdicts.filter(isMistake);
  const closeCalls = verdicts.filter((verdict) => verdict.estimate >= NOTABLE && !isSuspect(verdict));
  for (const verdict of mistakes.length > 0 ? mistakes : closeCalls) {
    const lesson = verdict.kind === 'missedDeal' ? 'deal' : verdict.cause && CAUSES[verdict.cause.code][1];
    if (lesson) costs.set(lesson, (costs.get(lesson) ?? 0) + costOf(verdict));
  }
  const costliest = [...costs].sort(([, one], [, other]) => other - one).at(0);
  return costliest ? LESSONS[costliest[0]]() : t('Nothing stood out as a mistake. Keep playing as you did.');
}
