import type { Action, OfferAction } from '../../model/action';
import type { Character } from '../../model/character';
import type { Offer, Table } from '../../model/game';
import { computersOnly } from '../bot';
import { decide } from '../decide';
import { createMind, type Level, type Mind } from '../mind';
import { received, reversed, stakes, type Deal } from '../trading/deal';
import { recall, remember } from '../trading/memory';
import { chancesAt, tableAfter } from './foresight';
import { bestOf, plansAt, type Plan } from './plans';

/** Who plays a seat, as everyone at the table knows it. */
export interface Sitter {
  playedBy: Level | 'person';
  character?: Character;
}

/** Deeds that were refused are worth asking for again only with this much more, as a share of their prices. */
const REAL_RAISE = 0.25;

/** A person is taken to accept what Normal would, so long as it does their chance no harm. */
function accepts(offered: Table, partner: number, { playedBy, character }: Sitter): boolean {
  const mind = { ...createMind(playedBy === 'person' ? 'normal' : playedBy, partner, 0), character };
  if (decide(offered, mind, computersOnly(offered.players.length)).action.type !== 'accept') return false;
  const chanceIf = (type: 'accept' | 'reject'): number => chancesAt(tableAfter(offered, [{ type }]))[partner];
  return playedBy !== 'person' || chanceIf('accept') >= chanceIf('reject');
}

/** An offer as its maker sees it, with the cash that they pay. */
function termsOf(offer: Offer): { deal: Deal; cash: number } {
  const { deal, cash } = received(offer);
  return { deal: reversed(deal), cash: -cash };
}

/** An Expert who remembers each refused offer as if it had been a good deal higher, and long ago. */
function mindAfter(table: Table, seat: number, refused: Offer[]): Mind {
  const mind = createMind('expert', seat, 0);
  for (const { deal, cash } of refused.map(termsOf)) {
    const raised = cash + Math.round(stakes(table, deal) * REAL_RAISE);
    remember(mind, { ...table, round: -1 }, deal, Math.max(raised, recall(mind, deal)?.cash ?? raised));
  }
  return mind;
}

/**
 * The deal that Expert would find for the awaited `seat`, at the end of their turn or in debt, on terms that the
 * partner would take. Its chance is with the rest of the turn played well.
 */
export function dealToBeHad(
  from: Table,
  seat: number,
  sitters: Sitter[],
  refused: Offer[] = [],
): Plan | undefined {
  const mind = mindAfter(from, seat, refused);
  const memory = { ...mind };
  const company = computersOnly(from.players.length);
  const isRepeat = (offer: OfferAction): boolean => {
    const { deal, cash } = termsOf({ ...offer, from: seat });
    return cash <= (recall(memory, deal)?.cash ?? -Infinity);
  };
  // Expert stops once it has made its offers for the turn.
  for (let loans: Action[] = []; ;) {
    const table = tableAfter(from, loans);
    const { action } = decide(table, mind, company);
    if (action.type === 'mortgage' && table.decision.kind === 'end') {
      loans.push(action);
      continue;
    }
    if (action.type !== 'offer') return undefined;
    const offered = tableAfter(table, [action]);
    if (!isRepeat(action) && accepts(offered, action.to, sitters[action.to])) {
      const { chance } = bestOf(plansAt(tableAfter(offered, [{ type: 'accept' }]), seat));
      return { actions: [...loans, action], chance };
    }
    loans = [];
  }
}
