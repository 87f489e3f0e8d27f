// What a deal brings or costs beyond its deeds and its cash. Every level reckons these alike.

import { bailOf } from '../../model/board';
import type { Table } from '../../model/game';
import { transferInterestOn } from '../../rules/property';
import { futureShare } from '../horizon';
import type { Gains } from '../judgement';
import { reversed, type Deal } from './deal';

/** The share of the bail that a card in hand saves: it may never be needed, and a second one even less. */
const LIKELY_USE = 0.6;

function cardsWorth(table: Table, seat: number, count: number): number {
  const atOnce = table.players[seat].status === 'jailed' && table.rules.jail === 'doubles' ? 1 : 0;
  let worth = 0;
  for (let card = 0; card < count; card++)
    worth +=
      card < atOnce
        ? bailOf(table.board)
        : bailOf(table.board) * LIKELY_USE ** (card + 1 - atOnce) * futureShare(table);
  return worth;
}

/** What the deal's jail cards gain its owner, less the interest due at once on its mortgaged deeds. */
export function extrasOf(table: Table, { seat, get, cards }: Deal): number {
  const held = table.players[seat].jailCards.length;
  const gain = cards
    ? cardsWorth(table, seat, held + cards.get - cards.give) - cardsWorth(table, seat, held)
    : 0;
  return gain - transferInterestOn(table, get);
}

export function withExtras(table: Table, weigh: (deal: Deal) => Gains): (deal: Deal) => Gains {
  if (!table.rules.tradeJailCards && !table.rules.transferInterest) return weigh;
  return (deal) => {
    const { own, partner } = weigh(deal);
    const [mine, theirs] = [extrasOf(table, deal), extrasOf(table, reversed(deal))];
    return { own: (cash) => own(cash) + mine, partner: (cash) => partner(cash) + theirs };
  };
}
