// When to look for deals, and with whom.

import type { Table } from '../../model/game';
import { isLastRound } from '../../rules/ending';
import { mayAcquireDeeds, rivalsOf } from '../../rules/seats';
import type { Evaluator } from '../evaluator/network';
import { isDuel } from '../holdings';
import { OPENING_ROUNDS, type Trader } from '../judgement';
import type { Move } from '../mind';
import { mayApproach } from '../trading/approach';
import type { Deal } from '../trading/deal';
import { isWorthALook, noteFruitlessLook, offersThisTurn } from '../trading/memory';
import type { Terms } from '../trading/pricing';
import { putOffer } from '../trading/propose';
import type { PriceList } from './prices';
import { shareAGroup } from './search';
import { bestTermsWith, lookFor, type Bargaining, type Look } from './terms';

/** How a player who judges by the evaluator goes about making offers. */
export interface Dealing extends Bargaining {
  evaluator: Evaluator;
  /** Guesses at a partner's prices, the likeliest first. */
  pricesOf(trader: Trader, partner: number): PriceList[];
  /** Told of each offer as it is made. */
  onOffer?(trader: Trader, deal: Deal, cash: number): void;
}

const BUSY_ROUNDS = 18;

/** While the groups are being made, a deal that waits a round goes to a rival. Later, little changes. */
function roundsBetweenLooks({ round }: Table): number {
  return round < BUSY_ROUNDS ? 1 : Math.min(12, Math.floor(round / 6));
}

/** The guesses at a partner's prices that are worth a search in this turn. */
function guessesToTry(trader: Trader, dealing: Dealing, partner: number): PriceList[] {
  const { table, seat, mind, context } = trader;
  if (!mayAcquireDeeds(table, partner)) return [];
  const isPerson = context.people[partner];
  const isRegular =
    table.round >= mind.nextLook ||
    trader.judgement.isTireless ||
    (isPerson && table.round < 2 * OPENING_ROUNDS);
  // Between regular looks, a bargain seldom turns up unless deeds have moved.
  if ((isPerson && !mayApproach(trader, partner)) || !(isRegular || isWorthALook(mind, table))) return [];
  // Two who judge by the same evaluator cannot both gain.
  const guesses = dealing
    .pricesOf(trader, partner)
    .filter(({ valuer }) => !valuer.byChance || !isDuel(table));
  if (isRegular || guesses.length === 0) return guesses;
  if (shareAGroup(table, seat, partner)) return guesses.slice(0, 2);
  return guesses[0].valuer.byChance ? [] : guesses.slice(0, 1);
}

/** The offer that does most for its chance at a price that the partner should take, or a mortgage to pay for it. */
export function proposeByChance(trader: Trader, dealing: Dealing): Move | undefined {
  const { table, seat, mind, judgement } = trader;
  if (!table.rules.trading || !mayAcquireDeeds(table, seat) || isLastRound(table)) return undefined;
  if (offersThisTurn(mind, table) >= judgement.offersPerTurn) return undefined;
  let look: Look | undefined;
  let best: Terms | undefined;
  for (const partner of rivalsOf(table, seat)) {
    for (const prices of guessesToTry(trader, dealing, partner)) {
      look ??= lookFor(trader, dealing.evaluator);
      const terms = bestTermsWith(trader, dealing, look, partner, prices);
      if (terms && terms.hope > (best?.hope ?? 0)) best = terms;
    }
  }
  if (!best || !look) {
    const { nextLook } = mind;
    noteFruitlessLook(mind, table, judgement.offersPerTurn, isWorthALook(mind, table));
    mind.nextLook = table.round >= nextLook ? table.round + roundsBetweenLooks(table) : nextLook;
    return undefined;
  }
  const move = putOffer(trader, best, look.pledges);
  if (move.action.type === 'offer') dealing.onOffer?.(trader, best.deal, best.cash);
  return move;
}
