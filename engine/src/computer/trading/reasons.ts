import type { Table } from '../../model/game';
import { listed, pounds } from '../../words/phrases';
import { groupName } from '../holdings';
import { groupGained, reversed, type Deal } from './deal';

function deedNames(table: Table, deeds: number[]): string {
  return listed(deeds.map((square) => table.board.squares[square].name));
}

function groupsAtStake(table: Table, deal: Deal): { mine?: string; theirs?: string } {
  const [mine, theirs] = [deal, reversed(deal)].map((side) => {
    const street = groupGained(table, side);
    return street === undefined ? undefined : groupName(table, street);
  });
  return { mine, theirs };
}

export function whyOffer(table: Table, deal: Deal, again: boolean): string {
  const { mine, theirs } = groupsAtStake(table, deal);
  const opening = again ? 'Here are better terms. ' : '';
  if (mine && theirs) return `${opening}You complete ${theirs}, and I complete ${mine}.`;
  if (mine) return `${opening}I need ${deedNames(table, deal.get)} for ${mine}.`;
  if (theirs) return `${opening}This completes ${theirs} for you, and I can use the cash.`;
  if (deal.get.length === 0) return `${opening}I would rather have cash than ${deedNames(table, deal.give)}.`;
  return `${opening}I could make good use of ${deedNames(table, deal.get)}.`;
}

export function whyAccept(table: Table, deal: Deal): string {
  const { mine, theirs } = groupsAtStake(table, deal);
  if (mine) return `Done: that completes ${mine} for me.`;
  return theirs ? `Done: that is enough for letting you have ${theirs}.` : 'Done: that is a fair price.';
}

/** What is wrong with an offer that is not good enough. */
export function objection(table: Table, deal: Deal): string {
  const { mine, theirs } = groupsAtStake(table, deal);
  if (theirs) return mine ? `You gain more from ${theirs} than I do` : `That hands you ${theirs}`;
  if (deal.get.some((square) => table.mortgaged[square])) return 'I would have a mortgage to pay off';
  if (deal.give.length === 0 && deal.cards?.give) return 'A jail card is worth more than that to me';
  if (deal.give.length === 0) return 'That is more than it is worth to me';
  return `I get too little for ${deedNames(table, deal.give)}`;
}

export const TOO_LITTLE_LEFT = 'That would leave me too little cash';

export function whyCounter(objected: string, cash: number): string {
  if (cash === 0) return `${objected}, but I would do it with no cash either way.`;
  return cash > 0
    ? `${objected}, but I could pay ${pounds(cash)}.`
    : `${objected}, so I want ${pounds(-cash)}.`;
}
