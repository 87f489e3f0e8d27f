// How Alf plays in the lesson: by the rules, to lose. He buys nothing, bids low, and sells cheap.

import { meansOf, refusalOf, type Offer, type Table } from '@property-tycoon/engine';
import type { DealRemark, Quote } from '@property-tycoon/engine/cast';
import { planToRaise, type Move } from '@property-tycoon/engine/computer';
import { deedAt, deedValue, leastBid, mortgageValue } from '@property-tycoon/engine/rules';
import { SITE, TEACHER } from '../shared/lesson';
import type { Think } from '../shared/thinking';
import { safeMove } from './answers';

/** Of a deed's price. It is enough to raise the learner's first bid once. */
const BID_PERCENT = 55;

/**
 * He takes none of the site, and sells it at what an auction opens at, so that losing one costs the learner nothing.
 * He never asks more than they have.
 */
export function teachersQuote(table: Table, offer: Offer): Quote {
  const { from, to, give, get } = offer;
  if (give.deeds.some((square) => SITE.includes(square)))
    return { offer, isPriced: false, remark: { code: 'refuseNoUse' } };
  const valueOf = (deeds: number[]): number =>
    deeds.reduce(
      (sum, square) =>
        sum + (SITE.includes(square) ? mortgageValue(table, square) : deedValue(table, square)),
      0,
    );
  const owed = valueOf(get.deeds) - valueOf(give.deeds);
  const asked = Math.max(0, Math.min(owed, table.players[from].cash));
  const paid = Math.max(0, Math.min(-owed, table.players[to].cash));
  const remark: DealRemark = { code: asked > 0 ? 'ask' : paid > 0 ? 'pay' : 'level', amount: asked + paid };
  return {
    offer: { from, to, give: { ...give, cash: asked }, get: { ...get, cash: paid } },
    isPriced: true,
    remark,
  };
}

function answerTo(table: Table, offer: Offer): Move {
  const { offer: fair, isPriced, remark } = teachersQuote(table, offer);
  const cashFor = ({ give, get }: Offer): number => give.cash - get.cash;
  if (isPriced && cashFor(offer) >= cashFor(fair))
    return { action: { type: 'accept' }, remark: { code: 'accept' } };
  const counter = { type: 'offer', to: offer.from, give: fair.get, get: fair.give } as const;
  return isPriced && !refusalOf(table, counter)
    ? { action: counter, remark }
    : { action: { type: 'reject' }, remark: { code: 'refuseNoUse' } };
}

function teachersMove(table: Table): Move {
  const { decision, board } = table;
  const { cash } = table.players[TEACHER];
  switch (decision.kind) {
    case 'roll':
    case 'end':
      return { action: { type: decision.kind } };
    case 'buy':
      return { action: { type: 'pass' } };
    case 'bid': {
      const amount = leastBid(table, decision.auction);
      const most = Math.min(cash, (deedAt(board, decision.auction.square).price * BID_PERCENT) / 100);
      return { action: amount <= most ? { type: 'bid', amount } : { type: 'pass' } };
    }
    case 'trade':
      return answerTo(table, decision.offer);
    case 'debt': {
      const { amount } = decision.charge;
      if (meansOf(table, TEACHER) < amount) return { action: { type: 'bankrupt' } };
      return { action: cash >= amount ? { type: 'pay' } : planToRaise(table, TEACHER, amount)[0] };
    }
    case 'choice':
    case 'jail':
    case 'over':
      return { action: safeMove(table) };
  }
}

export const teach: Think = ({ table, mind }, onOutcome) => {
  onOutcome({ thought: { ...teachersMove(table), mind } });
  return () => undefined;
};
