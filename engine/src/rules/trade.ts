import type { OfferAction, Refusal } from '../model/action';
import type { Play } from '../model/event';
import {
  decisionBehindOffer,
  isInGame,
  type Bundle,
  type InterruptibleDecision,
  type Offer,
  type Table,
} from '../model/game';
import { builtGroupRefusal, ownershipRefusal } from './estate';
import { cashRefusal, isWholePounds, transfer } from './money';
import { mayAcquireDeeds } from './seats';
import { deedMeans, meansOf } from './wealth';

function bundleRefusal(table: Table, giver: number, receiver: number, bundle: Bundle): Refusal | null {
  if (!isWholePounds(bundle.cash)) return { code: 'notWholePounds' };
  for (const [index, square] of bundle.deeds.entries()) {
    if (bundle.deeds.indexOf(square) !== index) return { code: 'deedRepeated' };
    const refusal = ownershipRefusal(table, giver, square) ?? builtGroupRefusal(table, square);
    if (refusal) return refusal;
  }
  if (bundle.deeds.length > 0 && !mayAcquireDeeds(table, receiver))
    return { code: 'notLapped', seat: receiver };
  return cashRefusal(table, giver, bundle.cash);
}

function bundleMeans(table: Table, bundle: Bundle): number {
  return bundle.deeds.reduce((means, square) => means + deedMeans(table, square), bundle.cash);
}

/** The decision that play goes back to once an offer made now is answered. */
function decisionToResume(table: Table): InterruptibleDecision {
  return decisionBehindOffer(table) as InterruptibleDecision;
}

function debtRefusal(table: Table, seat: number, { give, get }: OfferAction): Refusal | null {
  const resumed = decisionToResume(table);
  if (resumed.kind !== 'debt') return null;
  const offererGain = bundleMeans(table, get) - bundleMeans(table, give);
  const meansAfter = meansOf(table, resumed.seat) + (resumed.seat === seat ? offererGain : -offererGain);
  return meansAfter < resumed.charge.amount ? { code: 'debtNotCovered' } : null;
}

export function offerRefusal(table: Table, seat: number, action: OfferAction): Refusal | null {
  const { to, give, get } = action;
  if (!table.rules.trading) return { code: 'tradingOff' };
  if (to === seat || !table.players[to] || !isInGame(table.players[to])) return { code: 'noSuchPartner' };
  if (table.decision.kind === 'trade' && to !== table.decision.offer.from) {
    return { code: 'counterGoesBack', seat: table.decision.offer.from };
  }
  if (give.deeds.length + get.deeds.length === 0) return { code: 'noDeedInOffer' };
  return (
    bundleRefusal(table, seat, to, give) ??
    bundleRefusal(table, to, seat, get) ??
    debtRefusal(table, seat, action)
  );
}

export function makeOffer(play: Play, seat: number, { to, give, get }: OfferAction): void {
  const { table } = play;
  const counter = table.decision.kind === 'trade';
  const offer: Offer = {
    from: seat,
    to,
    give: { deeds: [...give.deeds], cash: give.cash },
    get: { deeds: [...get.deeds], cash: get.cash },
  };
  table.decision = { kind: 'trade', seat: to, offer, interrupted: decisionToResume(table) };
  play.emit?.({ type: 'offered', offer, counter });
}

export function acceptOffer(play: Play, offer: Offer): void {
  const { table } = play;
  const { from, to, give, get } = offer;
  for (const square of give.deeds) table.owners[square] = to;
  for (const square of get.deeds) table.owners[square] = from;
  table.decision = decisionToResume(table);
  play.emit?.({ type: 'traded', offer });
  const subject = give.deeds[0] ?? get.deeds[0];
  if (give.cash > 0) transfer(play, from, to, give.cash, 'trade', subject);
  if (get.cash > 0) transfer(play, to, from, get.cash, 'trade', subject);
}

export function rejectOffer(play: Play, offer: Offer): void {
  play.table.decision = decisionToResume(play.table);
  play.emit?.({ type: 'offerRejected', offer });
}
