import type { Action, EstateAction, OfferAction } from '../../model/action';
import { bailOf, deedAt } from '../../model/board';
import type { Decision, Offer, Table } from '../../model/game';
import { trafficOf } from '../../odds/traffic';
import { rentAtStep } from '../../rules/property';
import { partyName } from '../../words/events';
import { isolated, money } from '../../words/phrases';
import { decideBy } from '../decide';
import { expectsBargain } from '../hard/bidding';
import { HARD } from '../hard/hard';
import { TUNED } from '../hard/weights';
import { completesGroup, groupName, inWholeGroup } from '../holdings';
import { createMind } from '../mind';
import { buildOn, wholeGroups } from '../rules-of-thumb';
import { groupGained } from '../trading/deal';
import { appraiseOffer } from './appraise';

export interface Advice {
  action: Action;
  /** A sentence or two, addressed to the player. */
  reason: string;
}

type Open<Kind = Exclude<Decision['kind'], 'over'>> = Decision & { kind: Kind };

function whyEstate(table: Table, decision: Open, { type, square }: EstateAction): string {
  const name = isolated(deedAt(table.board, square).name);
  if (type === 'build') {
    const rent = money(table.board, rentAtStep(table, square, table.buildings[square] + 1));
    const turns = Math.round(1 / Math.max(trafficOf(table.board).visits[square], 0.001));
    return `Your money earns most on ${name}: its rent rises to ${rent}, and each rival lands there about once in ${turns} turns.`;
  }
  if (type === 'unmortgage') {
    return inWholeGroup(table, decision.seat, square)
      ? `You cannot build on ${groupName(table, square)} while ${name} is mortgaged.`
      : `You can spare the cash, and ${name} earns nothing while it is mortgaged.`;
  }
  if (decision.kind === 'end')
    return `${name} earns little, and its loan will pay for building or for a trade.`;
  const purposes: Partial<Record<Open['kind'], string>> = {
    buy: 'buy the deed',
    bid: 'bid',
    jail: 'pay bail',
  };
  return `You need cash to ${purposes[decision.kind] ?? 'pay the debt'}, and this way of raising it costs you least.`;
}

function whyDeed(table: Table, { seat }: Open, square: number, wanted: boolean): string {
  const limit = money(table.board, HARD.bidLimit(table, seat, square));
  if (!wanted) return `With the cash that you have, it is worth no more than ${limit} to you.`;
  if (completesGroup(table, seat, square))
    return `It completes ${groupName(table, square)}, and is worth up to ${limit} to you.`;
  const rival = table.players.find((_, other) => completesGroup(table, other, square));
  return rival
    ? `It keeps ${groupName(table, square)} from ${isolated(rival.name)}, and is worth up to ${limit} to you.`
    : `For the rent that it brings and denies, it is worth up to ${limit} to you.`;
}

function outcome({ board }: Table, gain: number): string {
  return `${gain < 0 ? 'lose' : 'gain'} about ${money(board, Math.abs(gain))}`;
}

function whyOffer(table: Table, seat: number, { to, give, get }: OfferAction): string {
  const { from: gain } = appraiseOffer(table, { from: seat, to, give, get });
  const street = groupGained(table, { seat, partner: to, give: give.deeds, get: get.deeds });
  const prize = street === undefined ? '' : `complete ${groupName(table, street)} and `;
  return `If ${partyName(table, to)} agrees, you ${prize}${outcome(table, gain)}.`;
}

function whyAnswer(table: Table, offer: Offer, accepted: boolean): string {
  const { from, to } = appraiseOffer(table, offer);
  const sums = `You would ${outcome(table, to)}, and ${partyName(table, offer.from)} would ${outcome(table, from)}.`;
  if (accepted || to <= 0) return sums;
  const short =
    offer.get.cash - offer.give.cash >
    Math.max(0, table.players[offer.to].cash - HARD.reserve(table, offer.to));
  return `${sums} ${short ? 'But it leaves you too little for the rents ahead.' : 'Hold out for more.'}`;
}

function whyJail(table: Table, seat: number, leaves: boolean): string {
  const worth = HARD.freedomWorth(table, seat);
  if (leaves)
    return `Being free is worth about ${money(table.board, worth)} to you in salary, rent and deeds to buy.`;
  if (worth <= 0)
    return 'The rents outside would cost you more than you could earn: jail is the safer place.';
  return worth < bailOf(table.board)
    ? `Being free is worth only about ${money(table.board, worth)}, which is less than the bail.`
    : 'You have no cash to spare for bail.';
}

function why(table: Table, decision: Open, action: Action): string {
  const { seat } = decision;
  if ('square' in action) return whyEstate(table, decision, action);
  if (action.type === 'offer') return whyOffer(table, seat, action);
  switch (decision.kind) {
    case 'roll':
      return 'Roll first. You can build at the end of your turn, when you know what the throw has cost you.';
    case 'end':
      return buildOn(table, seat, wholeGroups(table, seat), table.players[seat].cash)
        ? 'You could build, but with your rivals where they are, the cash is worth more in hand for now.'
        : 'Nothing more is worth your money now. Keep it for the rents ahead.';
    case 'buy':
      return expectsBargain(table, TUNED, seat, decision.square)
        ? 'Your rivals are short of cash, so you should get it for less at auction.'
        : whyDeed(table, decision, decision.square, action.type === 'buy');
    case 'bid':
      return whyDeed(table, decision, decision.auction.square, action.type === 'bid');
    case 'trade':
      return whyAnswer(table, decision.offer, action.type === 'accept');
    case 'jail':
      return whyJail(table, seat, action.type === 'pay' || action.type === 'card');
    case 'choice':
      return `On average a card would cost you ${action.type === 'draw' ? 'less' : 'more'} than the ${money(table.board, decision.amount)} fine.`;
    case 'debt':
      return action.type === 'pay'
        ? 'You have the cash to pay.'
        : 'Selling everything would not cover the debt.';
  }
}

/**
 * What Hard would do now for the awaited seat, and why. It has no memory, so once the player has tried an offer
 * in this turn, pass `mayOffer` as false to hear what else there is to do.
 */
export function advise(table: Table, mayOffer = true): Advice {
  const { decision } = table;
  if (decision.kind === 'over') throw new Error('The game is over, so there is nothing to advise.');
  const context = {
    people: table.players.map((_, seat) => seat !== decision.seat),
    offersMuted: !mayOffer,
    moods: false,
  };
  const { action } = decideBy(HARD, table, createMind('hard', decision.seat, 0), context);
  return { action, reason: why(table, decision, action) };
}
