import type { Gains, Trader } from '../judgement';
import type { Haggle } from '../mind';
import { isGuileless, temptingPrice } from './approach';
import { listValue, stakes, type Deal } from './deal';
import { isTooSoon } from './memory';
import { bestPrice, COIN } from './terms';

/** A fresh try at a refused deal is better by at least this share of the deeds' prices. */
const MIN_CONCESSION = 0.15;
/** A deal is taken to be this likely to go through if the partner seems to lose by it, and for each time refused. */
const LONG_SHOT = 0.5;
/** A price is fair if it leaves the partner this many times the profit that the computer wants for itself. */
const FAIR_SHARE = 1.25;

/** A deal that would pay at some price from `least` to `most`. */
export interface Prospect {
  deal: Deal;
  gains: Gains;
  wanted: number;
  going: number;
  least: number;
  most: number;
  last?: Haggle;
  /** Its gain at `least`. */
  atBest: number;
}

export interface Terms {
  deal: Deal;
  cash: number;
  /** The gain, discounted by the chance of a refusal. */
  hope: number;
  again: boolean;
}

/** The least that it may offer now, which is more than last time. */
export function openingPrice({ table }: Trader, deal: Deal, least: number, last?: Haggle): number {
  if (!last) return least;
  if (isTooSoon(last, table)) return Infinity;
  const concession = last.tries > 0 ? stakes(table, deal) * MIN_CONCESSION : 0;
  return Math.max(least, COIN * Math.ceil((last.cash + Math.max(1, concession)) / COIN) + 0);
}

/** A person hears too few offers to waste one on a try-on. */
export function termsForPerson(trader: Trader, prospect: Prospect): Terms | undefined {
  const { table } = trader;
  const { deal, gains, wanted, going, least: opening, most, last } = prospect;
  const atList = listValue(table, deal.get) - listValue(table, deal.give);
  const least = isGuileless(trader)
    ? Math.max(opening, Math.min(going, atList))
    : temptingPrice(table, deal, opening);
  const limit = bestPrice(gains.own, wanted, least, most);
  if (limit === undefined) return undefined;
  const tries = last?.tries ?? 0;
  const start = last ? least : Math.max(least, going);
  const cash = isGuileless(trader) ? limit : Math.min(limit, COIN * Math.ceil(start / COIN) + 0);
  // It would sooner buy than sell, since a sale's gain rests on a price that few would pay.
  const doubts = tries + (deal.get.length === 0 ? 2 : 0);
  return { deal, cash, hope: gains.own(least) * LONG_SHOT ** doubts, again: tries > 0 };
}

/** The terms to try next on a computer, if it can hope for `bar` from them. After a refusal they move towards its limit. */
export function nextTerms(trader: Trader, prospect: Prospect, bar: number): Terms | undefined {
  const { deal, gains, wanted, least, most, last, atBest } = prospect;
  const tries = last?.tries ?? 0;
  const terms = (cash: number, doubts: number): Terms | undefined => {
    const hope = gains.own(cash) * LONG_SHOT ** (tries + doubts);
    return hope >= bar ? { deal, cash, hope, again: tries > 0 } : undefined;
  };
  // The partner has named this price.
  if (last?.tries === 0) return terms(least, 0);
  if (atBest * LONG_SHOT ** tries < bar) return undefined;
  const fair = 0 - (bestPrice(gains.partner, wanted * FAIR_SHARE, -most, -least) ?? -Infinity);
  const doubts = 1 + trader.mind.refusals[deal.partner];
  const mayTryOn = atBest * LONG_SHOT ** (tries + doubts) >= bar;
  if (!mayTryOn && (fair > most || !terms(fair, 0))) return undefined;
  const limit = bestPrice(gains.own, wanted, least, most);
  if (limit === undefined) return undefined;
  const cash = last
    ? Math.min(fair, least + COIN * Math.floor((limit - least) / COIN / 3))
    : Math.max(least, Math.min(prospect.going, fair));
  const tryOn = cash < fair && cash <= limit ? terms(cash, doubts) : undefined;
  return tryOn ?? (fair <= limit ? terms(cash <= limit ? Math.max(cash, fair) : fair, 0) : undefined);
}
