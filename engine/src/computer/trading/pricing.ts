import type { Gains, Trader } from '../judgement';
import type { Haggle } from '../mind';
import { groupGained, stakes, type Deal } from './deal';
import { isTooSoon, recall } from './memory';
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
function openingPrice({ table }: Trader, { deal, least }: Prospect, last?: Haggle): number {
  if (!last) return least;
  if (isTooSoon(last, table)) return Infinity;
  const concession = last.tries > 0 ? stakes(table, deal) * MIN_CONCESSION : 0;
  return Math.max(least, COIN * Math.ceil((last.cash + Math.max(1, concession)) / COIN) + 0);
}

/** A first price for a deal that it could bear up to `limit`. `fair` may lie beyond that. */
function firstPrice(
  { table, context, judgement }: Trader,
  { deal, going }: Prospect,
  limit: number,
  fair: number,
): number {
  if (!context.people[deal.partner]) return Math.min(going, fair);
  if (judgement.isGuileless) return limit;
  // A person hears too few offers to waste one on a try-on.
  if (fair <= limit) return Math.min(limit, Math.max(fair, going));
  return groupGained(table, deal) === undefined ? Infinity : going;
}

/** The terms to try next, if it can hope for `bar` from them. After a refusal they move towards its limit. */
export function nextTerms(trader: Trader, prospect: Prospect, bar: number): Terms | undefined {
  const { deal, gains, wanted, most, atBest } = prospect;
  const last = recall(trader.mind, deal);
  const least = openingPrice(trader, prospect, last);
  if (least > most) return undefined;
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
    : Math.max(least, firstPrice(trader, prospect, limit, fair));
  const tryOn = cash < fair && cash <= limit ? terms(cash, doubts) : undefined;
  return tryOn ?? (fair <= limit ? terms(cash <= limit ? Math.max(cash, fair) : fair, 0) : undefined);
}
