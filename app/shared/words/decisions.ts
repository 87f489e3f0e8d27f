// A decision as the review tells it: what was done, and what could have been.

import type { Action, Offer, Table } from '@property-tycoon/engine';
import type { Verdict } from '@property-tycoon/engine/analysis';
import { deedAt, isEstateAction, streetAt, type Bundle } from '@property-tycoon/engine/rules';
import type { Values } from '@property-tycoon/engine/words';
import { phrase, t, type Phrase } from '../language';
import { describeBundle, listed, money, partyName, placeName, points } from './phrases';

type Wording = [done: Phrase, toDo: Phrase];

const WORDINGS = {
  build: [phrase('You spent {sum} building on {places}.'), phrase('Spend {sum} building on {places}.')],
  unbuild: [phrase('You sold buildings on {places}.'), phrase('Sell buildings on {places}.')],
  mortgage: [phrase('You mortgaged {places}.'), phrase('Mortgage {places}.')],
  unmortgage: [phrase('You repaid the mortgage on {places}.'), phrase('Repay the mortgage on {places}.')],
  sell: [phrase('You sold {places} to the bank.'), phrase('Sell {places} to the bank.')],
  // An offer that was played stands for the deal done.
  offer: [phrase('You gave {partner} {given} for {got}.'), phrase('Offer {partner} {given} for {got}.')],
  accept: [phrase('You gave {partner} {given} for {got}.'), phrase('Give {partner} {given} for {got}.')],
  reject: [
    phrase('You would not give {partner} {given} for {got}.'),
    phrase('Turn down the offer from {partner}.'),
  ],
  retire: [phrase('You retired.'), phrase('Retire.')],
  buy: [phrase('You bought {deed} for {sum}.'), phrase('Buy {deed} for {sum}.')],
  passUp: [phrase('You passed up {deed} at {sum}.'), phrase('Pass up {deed}.')],
  bid: [phrase('You bid {sum} for {deed}.'), phrase('Bid {sum} for {deed}.')],
  dropOut: [
    phrase('You dropped out of the auction for {deed}.'),
    phrase('Drop out of the auction for {deed}.'),
  ],
  bail: [phrase('You paid bail.'), phrase('Pay bail.')],
  card: [phrase('You used your jail card.'), phrase('Use your jail card.')],
  stay: [phrase('You stayed in jail.'), phrase('Stay in jail.')],
  rollInJail: [phrase('You rolled for a double in jail.'), phrase('Roll for a double.')],
  fine: [phrase('You paid the {sum} fine.'), phrase('Pay the {sum} fine.')],
  draw: [phrase('You drew a card to avoid the fine.'), phrase('Draw a card.')],
  debt: [phrase('You paid your debt.'), phrase('Pay the debt.')],
  bankrupt: [phrase('You went bankrupt.'), phrase('Declare bankruptcy.')],
  end: [phrase('You ended your turn with {sum} in hand.'), phrase('End your turn with things as they are.')],
  roll: [phrase('You rolled.'), phrase('Roll with things as they are.')],
} satisfies Record<string, Wording>;

type Sentence = [wording: keyof typeof WORDINGS, values?: Values];

/** One sentence for each kind of work, however many deeds it touches. */
function ofWork(table: Table, actions: Action[]): Sentence[] {
  const work = actions.filter(isEstateAction);
  return [...new Set(work.map(({ type }) => type))].map((type) => {
    const squares = work.filter((action) => action.type === type).map(({ square }) => square);
    const cost =
      type === 'build' ? squares.reduce((sum, at) => sum + streetAt(table.board, at).houseCost, 0) : 0;
    const places = [...new Set(squares)]
      .sort((one, other) => one - other)
      .map((at) => placeName(table.board, at));
    return [type, { places: listed(places), sum: money(table.board, cost) }];
  });
}

function ofAnswer(table: Table, action: Action): Sentence {
  const { decision, board } = table;
  const { type } = action;
  const terms = (partner: number, given: Bundle, got: Bundle): Values => ({
    partner: partyName(table, partner),
    given: describeBundle(table, given),
    got: describeBundle(table, got),
  });
  if (type === 'offer') return [type, terms(action.to, action.give, action.get)];
  if (type === 'retire') return [type];
  switch (decision.kind) {
    case 'buy': {
      const sum = money(board, deedAt(board, decision.square).price);
      return [type === 'buy' ? type : 'passUp', { deed: placeName(table.board, decision.square), sum }];
    }
    case 'bid': {
      const deed = placeName(table.board, decision.auction.square);
      return type === 'bid' ? [type, { deed, sum: money(board, action.amount) }] : ['dropOut', { deed }];
    }
    case 'trade': {
      const { from, give, get } = decision.offer;
      return [type === 'accept' ? type : 'reject', terms(from, get, give)];
    }
    case 'jail':
      return [type === 'card' || type === 'stay' ? type : type === 'pay' ? 'bail' : 'rollInJail'];
    case 'choice':
      return type === 'pay' ? ['fine', { sum: money(board, decision.amount) }] : ['draw'];
    case 'debt':
      return [type === 'pay' ? 'debt' : 'bankrupt'];
    case 'end':
      return ['end', { sum: money(board, table.players[decision.seat].cash) }];
    case 'roll':
    case 'over':
      return ['roll'];
  }
}

function sentences(table: Table, actions: Action[]): Sentence[] {
  const last = actions[actions.length - 1];
  const goesWithoutSaying = isEstateAction(last) || (last.type === 'end' && actions.length > 1);
  return [...ofWork(table, actions), ...(goesWithoutSaying ? [] : [ofAnswer(table, last)])];
}

/** What the awaited player did at `table`, addressed to them: "You bought Rey Lane for £140." */
export function describePlayed(table: Table, actions: Action[]): string {
  return sentences(table, actions)
    .map(([wording, values]) => WORDINGS[wording][0](values))
    .join(' ');
}

/** The same, as instructions: "Buy Rey Lane for £140." */
export function describePlan(table: Table, actions: Action[]): string {
  return sentences(table, actions)
    .map(([wording, values]) => WORDINGS[wording][1](values))
    .join(' ');
}

/** What the judge would have done. A deal is held only against doing without it. */
export function describeBetter({ kind, table, better }: Pick<Verdict, 'kind' | 'table' | 'better'>): string {
  return kind === 'deal' && table.decision.kind !== 'trade'
    ? t('Make no such deal.')
    : describePlan(table, better);
}

/** "+12 points": a change in a chance of winning. */
export function inPoints(change: number): string {
  const values = { change: points(change), size: Math.round(Math.abs(100 * change)) };
  return t('{size, plural, one {{change} point} other {{change} points}}', values);
}

/** The deeds that a decision is about. */
export function deedsAtStake({ decision }: Table, actions: Action[]): number[] {
  const traded = ({ give, get }: Pick<Offer, 'give' | 'get'>): number[] => [...give.deeds, ...get.deeds];
  const deeds = actions.flatMap((action) =>
    isEstateAction(action) ? [action.square] : action.type === 'offer' ? traded(action) : [],
  );
  if (decision.kind === 'buy') deeds.push(decision.square);
  if (decision.kind === 'bid') deeds.push(decision.auction.square);
  if (decision.kind === 'trade') deeds.push(...traded(decision.offer));
  return [...new Set(deeds)];
}
