import type { Action, OfferAction } from '../../model/action';
import type { GameEvent } from '../../model/event';
import type { Offer, Table } from '../../model/game';
import { refusalOf } from '../../rules/legality';
import { decide } from '../decide';
import { createMind, type Character, type Level, type Mind } from '../mind';
import { tableAfter } from '../rehearsal';
import { received, reversed, stakes, type Deal } from '../trading/deal';
import { recall, remember } from '../trading/memory';
import { chancesAfter, settledChances, type Plan } from './foresight';

/** Who plays a seat, as everyone at the table knows it. */
export interface Sitter {
  playedBy: Level | 'person';
  character?: Character;
}

/** Some fifty rounds. With a bound, a ruling costs the same in a game of any length. */
export const EVENTS_REMEMBERED = 1500;

/** All that the coach and the review remember: an offer that was rejected or countered, with no deal between the two players since. */
export interface Rebuff {
  offer: Offer;
  round: number;
}

/** The earliest first. `events` lead up to a table that stands in `round`. */
export function rebuffsOf(events: GameEvent[], seat: number, round: number): Rebuff[] {
  const rebuffs: Rebuff[] = [];
  const reconciled = new Set<number>();
  const partnerIn = ({ from, to }: Offer): number => (from === seat ? to : to === seat ? from : seat);
  let inTurn: Offer[] = [];
  const date = (when: number): void => {
    rebuffs.push(...inTurn.map((offer) => ({ offer, round: when })));
    inTurn = [];
  };
  let earliest = round;
  for (const event of events.slice(-EVENTS_REMEMBERED).reverse()) {
    if (event.type === 'turnStarted') date((earliest = event.round));
    else if (event.type === 'traded') reconciled.add(partnerIn(event.offer));
    else if (event.type === 'offered' && event.offer.from === seat && !reconciled.has(event.offer.to))
      inTurn.push(event.offer);
  }
  date(earliest);
  return rebuffs.reverse();
}

/** Another offer would only try a partner's patience. The wait doubles with each round in which they said no. */
function isWeary(rebuffs: Rebuff[], partner: number, round: number): boolean {
  const rounds = new Set(rebuffs.filter(({ offer }) => offer.to === partner).map((rebuff) => rebuff.round));
  return round < Math.max(...rounds) + 2 ** rounds.size - 1;
}

/** Deeds that were refused are worth asking for again only with this much more, as a share of their prices. */
const REAL_RAISE = 0.25;

/** A person is taken to answer as Normal would. */
function answerTo(offered: Table, partner: number, sitters: Sitter[]): Action {
  const { playedBy, character } = sitters[partner];
  const people = sitters.map((sitter, seat) => seat !== partner && sitter.playedBy === 'person');
  const mind = { ...createMind(playedBy === 'person' ? 'normal' : playedBy, partner, 0), character };
  return decide(offered, mind, { people, offersMuted: false, moods: false }).action;
}

/** The offer itself, or the terms of the partner's counter-offer, if they would take it. A person takes no harm. */
function termsTaken(
  table: Table,
  offer: OfferAction,
  sitters: Sitter[],
  mayHaggle = true,
): OfferAction | undefined {
  if (refusalOf(table, offer)) return undefined;
  const offered = tableAfter(table, [offer]);
  const answer = answerTo(offered, offer.to, sitters);
  if (answer.type === 'offer' && mayHaggle)
    return termsTaken(table, { ...offer, give: answer.get, get: answer.give }, sitters, false);
  if (answer.type !== 'accept') return undefined;
  const chanceIf = (type: 'accept' | 'reject'): number =>
    settledChances(tableAfter(offered, [{ type }]))[offer.to];
  return sitters[offer.to].playedBy !== 'person' || chanceIf('accept') >= chanceIf('reject')
    ? offer
    : undefined;
}

/** An offer as its maker sees it, with the cash that they pay. */
function termsOf(offer: Offer): { deal: Deal; cash: number } {
  const { deal, cash } = received(offer);
  return { deal: reversed(deal), cash: -cash };
}

/** An Expert who remembers each refused offer as if it had been a good deal higher, and long ago. */
function mindAfter(table: Table, seat: number, rebuffs: Rebuff[]): Mind {
  const mind = createMind('expert', seat, 0);
  for (const { deal, cash } of rebuffs.map(({ offer }) => termsOf(offer))) {
    const raised = cash + Math.round(stakes(table, deal) * REAL_RAISE);
    remember(mind, { ...table, round: -1 }, deal, Math.max(raised, recall(mind, deal)?.cash ?? raised));
  }
  return mind;
}

/**
 * The deal that Expert would find for the awaited `seat`, at the end of their turn or in debt, on terms that the
 * partner would take and that are better than no deal. Its chance is with the rest of the turn played well.
 */
export function dealToBeHad(
  from: Table,
  seat: number,
  sitters: Sitter[],
  rebuffs: Rebuff[],
): Plan | undefined {
  const mind = mindAfter(from, seat, rebuffs);
  const memory = { ...mind };
  // Expert leaves people alone when offers are muted.
  const people = sitters.map((_, partner) => isWeary(rebuffs, partner, from.round));
  const context = { people, offersMuted: true, moods: false };
  const isRepeat = (offer: OfferAction): boolean => {
    const { deal, cash } = termsOf({ ...offer, from: seat });
    return cash <= (recall(memory, deal)?.cash ?? -Infinity);
  };
  // Expert stops once it has made its offers for the turn.
  for (let loans: Action[] = []; ;) {
    const table = tableAfter(from, loans);
    const { action } = decide(table, mind, context);
    if (action.type === 'mortgage' && table.decision.kind === 'end') {
      loans.push(action);
      continue;
    }
    if (action.type !== 'offer') return undefined;
    const offer = termsTaken(table, action, sitters);
    if (offer && !isRepeat(offer)) {
      const chance = chancesAfter(table, [offer])[seat];
      if (chance > settledChances(from)[seat]) return { actions: [...loans, offer], chance };
    }
    loans = [];
  }
}
