import { isLastRound } from '../../rules/ending';
import { TRAINED } from '../evaluator/judge';
import type { Network } from '../evaluator/network';
import { HARD } from '../hard/hard';
import type { Judgement } from '../judgement';
import { received, type Deal } from '../trading/deal';
import { noteOutcome } from '../trading/memory';
import type { Trader } from '../trading/terms';
import { proposeByChance } from './offers';
import { believedPrices, learn, surplusesOf, valuersWith, type Valuer } from './prices';
import type { Breadth } from './search';
import { weighByChance } from './weigh';

export interface Tactics {
  breadth: Breadth;
  /** The points of chance that it wants for each point that it hands a partner. */
  share: number;
  /** See `Judgement`. The margin covers the evaluator's error, which grows with the deal. */
  margin: number;
  offersPerTurn: number;
}

export const TACTICS: Tactics = {
  breadth: { beam: 2, depth: 2 },
  share: 0.6,
  margin: 0.15,
  offersPerTurn: 3,
};

/** Takes in the answer to its last offer, and the terms of any that it is being made. */
function listen({ table, mind }: Trader, valuers: Valuer[]): void {
  const { asked, prices } = mind;
  if (asked !== null && prices?.offered) {
    noteOutcome(mind, table);
    learn(mind, asked, prices.offered, mind.refusals[asked] === 0 ? 'accepted' : 'refused');
    prices.offered = null;
  }
  if (table.decision.kind !== 'trade') return;
  const { deal, cash } = received(table.decision.offer);
  learn(mind, deal.partner, surplusesOf(table, valuers, deal, cash), 'named');
}

/** Buys, bids and builds as Hard does, and trades by its chance of winning. */
export function expertWith(network: Network, { breadth, share, margin, offersPerTurn }: Tactics): Judgement {
  const weigher: Judgement['weigher'] = (table) => {
    // In the last round only worth counts, and that needs no estimate.
    if (isLastRound(table)) return HARD.weigher(table);
    const weigh = weighByChance(table, network);
    return (deal) => weigh(deal).sharing(share);
  };
  const valuers = valuersWith({ weigher, margin, reserve: HARD.reserve, byChance: true });
  const pricesOf = ({ mind }: Trader, partner: number): ReturnType<typeof believedPrices> =>
    believedPrices(mind, valuers, partner);
  const onOffer = ({ table, mind }: Trader, deal: Deal, cash: number): void => {
    (mind.prices ??= { doubts: [], offered: null }).offered = surplusesOf(table, valuers, deal, cash);
  };
  return {
    ...HARD,
    weigher,
    margin,
    offersPerTurn,
    listen: (trader) => listen(trader, valuers),
    propose: (trader) =>
      isLastRound(trader.table)
        ? undefined
        : proposeByChance(trader, { network, breadth, pricesOf, onOffer }),
  };
}

export const EXPERT = expertWith(TRAINED, TACTICS);
