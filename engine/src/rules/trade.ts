import type { OfferAction, Refusal } from '../model/action';
import type { Play } from '../model/event';
import {
  BANK,
  decisionBehindOffer,
  isInGame,
  type Bundle,
  type InterruptibleDecision,
  type Offer,
  type Table,
} from '../model/game';
import { layoutOf } from '../model/layout';
import { builtGroupRefusal, ownershipRefusal } from './estate';
import { cashRefusal, isWholePounds, transfer } from './money';
import { mayAcquireDeeds, transferInterestOn } from './property';
import { deedMeans, meansOf } from './wealth';

function cardsRefusal(table: Table, giver: number, { jailCards = 0 }: Bundle): Refusal | null {
  if (jailCards === 0) return null;
  if (!table.rules.tradeJailCards) return { code: 'jailCardsNotTraded' };
  const isHeld =
    Number.isInteger(jailCards) && jailCards > 0 && jailCards <= table.players[giver].jailCards.length;
  return isHeld ? null : { code: 'tooFewJailCards', seat: giver };
}

function interestRefusal(table: Table, seat: number, given: Bundle, got: Bundle): Refusal | null {
  const interest = transferInterestOn(table, got.deeds);
  const cash = table.players[seat].cash - given.cash + got.cash;
  return cash < interest ? { code: 'shortOfInterest', seat, interest } : null;
}

function bundleRefusal(table: Table, giver: number, receiver: number, bundle: Bundle): Refusal | null {
  if (!isWholePounds(bundle.cash)) return { code: 'notWholePounds' };
  for (const [index, square] of bundle.deeds.entries()) {
    if (bundle.deeds.indexOf(square) !== index) return { code: 'deedRepeated' };
    const refusal = ownershipRefusal(table, giver, square) ?? builtGroupRefusal(table, square);
    if (refusal) return refusal;
  }
  if (bundle.deeds.length > 0 && !mayAcquireDeeds(table, receiver))
    return { code: 'notLapped', seat: receiver };
  return cardsRefusal(table, giver, bundle) ?? cashRefusal(table, giver, bundle.cash);
}

function bundleMeans(table: Table, bundle: Bundle): number {
  return bundle.deeds.reduce((means, square) => means + deedMeans(table, square), bundle.cash);
}

/** The decision that play goes back to once an offer made now is answered. */
const decisionToResume = decisionBehindOffer as (table: Table) => InterruptibleDecision;

function debtRefusal(table: Table, seat: number, { give, get }: OfferAction): Refusal | null {
  const resumed = decisionToResume(table);
  if (resumed.kind !== 'debt') return null;
  const [given, got] = resumed.seat === seat ? [give, get] : [get, give];
  const gain = bundleMeans(table, got) - bundleMeans(table, given) - transferInterestOn(table, got.deeds);
  const meansAfter = meansOf(table, resumed.seat) + gain;
  return meansAfter < resumed.charge.amount ? { code: 'debtNotCovered' } : null;
}

export function offerRefusal(table: Table, seat: number, action: OfferAction): Refusal | null {
  const { to, give, get } = action;
  if (!table.rules.trading) return { code: 'tradingOff' };
  if (to === seat || !table.players[to] || !isInGame(table.players[to])) return { code: 'noSuchPartner' };
  if (table.decision.kind === 'trade' && to !== table.decision.offer.from) {
    return { code: 'counterGoesBack', seat: table.decision.offer.from };
  }
  if (give.deeds.length + get.deeds.length === 0 && !give.jailCards && !get.jailCards)
    return { code: 'noDeedInOffer' };
  return (
    bundleRefusal(table, seat, to, give) ??
    bundleRefusal(table, to, seat, get) ??
    interestRefusal(table, seat, give, get) ??
    interestRefusal(table, to, get, give) ??
    debtRefusal(table, seat, action)
  );
}

function copyBundle({ deeds, cash, jailCards }: Bundle): Bundle {
  return jailCards ? { deeds: [...deeds], cash, jailCards } : { deeds: [...deeds], cash };
}

export function makeOffer(play: Play, seat: number, { to, give, get }: OfferAction): void {
  const { table } = play;
  const counter = table.decision.kind === 'trade';
  const offer: Offer = { from: seat, to, give: copyBundle(give), get: copyBundle(get) };
  table.decision = { kind: 'trade', seat: to, offer, interrupted: decisionToResume(table) };
  play.emit?.({ type: 'offered', offer, counter });
}

function payInterest(play: Play, seat: number, { deeds }: Bundle): void {
  const interest = transferInterestOn(play.table, deeds);
  const square = deeds.find((deed) => play.table.mortgaged[deed]);
  if (interest > 0 && square !== undefined) transfer(play, seat, BANK, interest, 'interest', square);
}

export function acceptOffer(play: Play, offer: Offer): void {
  const { table } = play;
  const { from, to, give, get } = offer;
  for (const square of give.deeds) table.owners[square] = to;
  for (const square of get.deeds) table.owners[square] = from;
  const [offerers, partners] = [table.players[from].jailCards, table.players[to].jailCards];
  const given = offerers.splice(0, give.jailCards ?? 0);
  offerers.push(...partners.splice(0, get.jailCards ?? 0));
  partners.push(...given);
  table.decision = decisionToResume(table);
  play.emit?.({ type: 'traded', offer });
  const subject = give.deeds[0] ?? get.deeds[0] ?? layoutOf(table.board).jail;
  if (give.cash > 0) transfer(play, from, to, give.cash, 'trade', subject);
  if (get.cash > 0) transfer(play, to, from, get.cash, 'trade', subject);
  payInterest(play, from, get);
  payInterest(play, to, give);
}

export function rejectOffer(play: Play, offer: Offer): void {
  play.table.decision = decisionToResume(play.table);
  play.emit?.({ type: 'offerRejected', offer });
}
