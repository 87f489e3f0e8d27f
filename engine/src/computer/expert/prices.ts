// What Expert believes of each partner's prices. It knows a few ways of valuing deeds and a range of profits that a
// partner may want, and doubts each pairing by how badly it fits the offers and refusals heard so far.

import { MAX_PLAYERS, type Table } from '../../model/game';
import type { Judgement } from '../judgement';
import type { Mind } from '../mind';
import { isOneSided, listValue, reversed, stakes, type Deal } from '../trading/deal';
import { hardLimit, partnersCash, withExtras } from '../trading/terms';

/** One way in which a partner may judge deals. */
export type Valuer = Pick<Judgement, 'weigher' | 'margin' | 'reserve'> & {
  /** It has no limits on price beyond its own valuation. */
  unguarded?: true;
  /** It judges by the evaluator, which is too slow for pricing every deal looked at. */
  byChance?: true;
};

/** What one who goes by list prices keeps in hand. */
export const POCKET_MONEY = 200;
const PREMIUM = 3;

function listGain(table: Table, deal: Deal): (cash: number) => number {
  const given = listValue(table, deal.give) * (isOneSided(table, reversed(deal)) ? PREMIUM : 1);
  const balance = listValue(table, deal.get) - given;
  return (cash) => balance - cash;
}

export const BY_LIST_PRICE: Valuer = {
  weigher: (table) => (deal) => ({ own: listGain(table, deal), partner: listGain(table, reversed(deal)) }),
  margin: 0,
  reserve: () => POCKET_MONEY,
  unguarded: true,
};

/** The profit wanted beyond the valuer's own, as a share of the deeds' prices. */
const MARK_UPS = [-0.2, 0, 0.15, 0.4, 0.8, 1.6, 3];
/** Before anything is heard. A doubt is minus the logarithm of a belief. */
const FIRST_DOUBTS = [0.1, 0, 0.2, 0.3].flatMap((valuer) =>
  [1.5, 0, 1, 1.3, 1.6, 1.9, 2.2].map((markUp) => valuer + markUp),
);
/** No belief is ever ruled out, since a partner's prices may change. */
const MAX_DOUBT = 9;
/** Players at one table tend to be alike, so this share of each doubt about another counts too, up to a limit. */
const LIKENESS = 0.3;
const MAX_BORROWED_DOUBT = 1;
/** How often a partner acts out of character. */
const WHIM = 0.04;
/** It offers the price that it believes this likely to be enough. A refusal costs little, and teaches much. */
const CONFIDENCE = 0.4;
/** Any guess is tried that is this likely, against the likeliest. */
const WORTH_A_TRY = 0.4;
/** How far rounding a price may move a surplus. */
const ROUNDING = 0.04;
/** Stands for a price beyond a partner's reach, and bounds every other surplus. */
const MAX_SURPLUS = 20;

/** A partner's prices, as well as they are known. */
export interface PriceList {
  valuer: Valuer;
  /** The profit that they want, as a share of the deeds' prices. */
  margin: number;
  /** How likely this guess is, against the likeliest. */
  belief: number;
  /** They seem to go by list prices alone, so they will never pay what a missing street is worth. */
  isNaive?: boolean;
}

/** The most that the partner would pay in a deal, whatever they thought of it: negative if they must be paid. */
export function partnersLimit(table: Table, valuer: Valuer, reserve: number, deal: Deal): number {
  const inHand = partnersCash(table, deal) - Math.min(reserve, table.players[deal.partner].cash);
  return valuer.unguarded ? inHand : Math.min(inHand, hardLimit(table, reversed(deal)));
}

/** By valuer, how far a deal at this price goes beyond the partner's usual profit, as a share of the deeds' prices. */
export function surplusesOf(table: Table, valuers: Valuer[], deal: Deal, cash: number): number[] {
  return valuers.map((valuer) => {
    if (-cash > partnersLimit(table, valuer, valuer.reserve(table, deal.partner), deal)) return -MAX_SURPLUS;
    const gain = withExtras(table, valuer.weigher(table))(deal).partner(-cash);
    const surplus = gain / Math.max(1, stakes(table, deal)) - valuer.margin;
    return Math.floor(Math.max(-MAX_SURPLUS, Math.min(MAX_SURPLUS, surplus)) * 1000) / 1000 + 0;
  });
}

function doubtsOf(mind: Mind, partner: number): number[] {
  const doubts = mind.prices?.doubts[partner];
  return doubts?.length === FIRST_DOUBTS.length ? doubts : FIRST_DOUBTS;
}

/** How likely each answer is from a partner to whom the terms bring `spare` beyond what they want. */
const LIKELIHOODS = {
  accepted: (spare: number) => (spare >= 0 ? 1 : WHIM),
  refused: (spare: number) => (spare >= 0 ? WHIM : 1),
  // People ask for more than they would take, but seldom for much more: often for just their profit, or twice that.
  named: (spare: number, wanted: number) => {
    const isRound = spare < ROUNDING || (spare >= wanted - 0.002 && spare < wanted + ROUNDING);
    return spare >= 0 ? 0.3 + Math.exp(-spare) + (isRound ? 5 : 0) : WHIM;
  },
};

export function learn(
  mind: Mind,
  valuers: Valuer[],
  partner: number,
  surpluses: number[],
  answer: keyof typeof LIKELIHOODS,
): void {
  const doubts = doubtsOf(mind, partner).map((doubt, index) => {
    const [row, markUp] = [Math.floor(index / MARK_UPS.length), MARK_UPS[index % MARK_UPS.length]];
    return (
      doubt - Math.log(LIKELIHOODS[answer]((surpluses[row] ?? 0) - markUp, valuers[row].margin + markUp))
    );
  });
  const least = Math.min(...doubts);
  const known = (mind.prices ??= { doubts: [], offered: null }).doubts;
  while (known.length <= partner) known.push([]);
  known[partner] = doubts.map((doubt) => Math.round(Math.min(MAX_DOUBT, doubt - least) * 100) / 100);
}

function doubtsInCompany(mind: Mind, partner: number): number[] {
  const doubts = doubtsOf(mind, partner).slice();
  for (let other = 0; other < MAX_PLAYERS; other++) {
    const theirs = doubtsOf(mind, other);
    if (other === partner || theirs === FIRST_DOUBTS) continue;
    for (let index = 0; index < doubts.length; index++)
      doubts[index] += Math.min(MAX_BORROWED_DOUBT, LIKENESS * theirs[index]);
  }
  return doubts;
}

/** The ways of valuing that are at all likely, the likeliest first, each with a profit that is probably enough. */
export function believedPrices(mind: Mind, valuers: Valuer[], partner: number): PriceList[] {
  const doubts = doubtsInCompany(mind, partner);
  const guesses = valuers.map((valuer, row) => {
    const beliefs = MARK_UPS.map((_, markUp) => Math.exp(-doubts[row * MARK_UPS.length + markUp]));
    const belief = beliefs.reduce((sum, part) => sum + part);
    let short = belief * CONFIDENCE;
    const markUp = MARK_UPS[beliefs.findIndex((part) => (short -= part) <= 0)];
    return { valuer, margin: valuer.margin + markUp, belief };
  });
  const [first] = guesses.sort((one, other) => other.belief - one.belief);
  return guesses.flatMap(({ valuer, margin, belief }, rank) => {
    const isNaive = rank === 0 && valuer === BY_LIST_PRICE && margin <= 0;
    return belief / first.belief > WORTH_A_TRY
      ? { valuer, margin, belief: belief / first.belief, isNaive }
      : [];
  });
}
