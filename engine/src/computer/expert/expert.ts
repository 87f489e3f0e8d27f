import { decisionBehindOffer } from '../../model/game';
import { interestOn } from '../../rules/property';
import { isLastRound } from '../../rules/wealth';
import { TRAINED, weighByChance } from '../evaluator/judge';
import type { Evaluator } from '../evaluator/network';
import { HARD } from '../hard/hard';
import type { Gains, Judgement, Trader } from '../judgement';
import { NORMAL } from '../normal';
import { received, stakes } from '../trading/deal';
import { noteOutcome } from '../trading/memory';
import { bidderWith } from './bidding';
import { noteAnswer, READING } from './limits';
import { proposeByChance, type Dealing } from './offers';
import { believedPrices, BY_LIST_PRICE, learn, surplusesOf, type Valuer } from './prices';

type Tactics = Pick<Dealing, 'breadth' | 'share' | 'shareWhenAsked'> &
  Pick<Judgement, 'margin' | 'offersPerTurn'>;

const TACTICS: Tactics = {
  breadth: { beam: 2, depth: 2 },
  share: 0.1,
  shareWhenAsked: 1,
  // This covers the evaluator's error, which grows with the deal.
  margin: 0.1,
  offersPerTurn: 5,
};

/** A deal in jail cards is too small for the evaluator to judge. */
const CASH_ALONE: Gains = { own: (cash) => -cash, partner: (cash) => -cash };

/** Takes in the answer to its last bid or offer, and the terms of any that it is being made. */
function listen({ table, mind }: Trader): void {
  noteAnswer(table, mind);
  const { asked, prices } = mind;
  if (asked !== null && prices?.offered) {
    noteOutcome(mind, table);
    learn(mind, VALUERS, asked, prices.offered, mind.refusals[asked] === 0 ? 'accepted' : 'refused');
    prices.offered = null;
  }
  if (table.decision.kind !== 'trade') return;
  const { deal, cash } = received(table.decision.offer);
  learn(mind, VALUERS, deal.partner, surplusesOf(table, VALUERS, deal, cash), 'named');
}

/** Builds as Hard does, and buys, bids and trades by its chance of winning, at the prices that `guesses` gives. */
export function dealerWith(
  evaluator: Evaluator,
  { breadth, share, shareWhenAsked, margin, offersPerTurn }: Tactics,
  guesses: Pick<Dealing, 'pricesOf' | 'onOffer'>,
): Judgement {
  const dealing = { evaluator, breadth, share, shareWhenAsked, ...guesses };
  return {
    ...HARD,
    ...bidderWith(evaluator),
    weigher: (table) => {
      // In the last round only worth counts, and that needs no estimate.
      if (isLastRound(table)) return HARD.weigher(table);
      const weigh = weighByChance(table, evaluator);
      const { seat: mover } = decisionBehindOffer(table);
      return (deal) => {
        if (stakes(table, deal) === 0) return CASH_ALONE;
        // A counter-offer may be for any deeds, so it is not the mover's own choice.
        const isOwnChoice = deal.isOwnTerms || (deal.seat === mover && table.decision.kind !== 'trade');
        return weigh(deal).sharing(
          isOwnChoice ? share : shareWhenAsked,
          deal.partner === mover ? share : shareWhenAsked,
        );
      };
    },
    margin,
    // The evaluator is a few pounds out on a mortgage, so a person could gain by mortgaging a deed just to sell it.
    wariness: (table, { get }) => interestOn(table, get),
    offersPerTurn,
    propose: (trader) => proposeByChance(trader, dealing),
  };
}

/** A dealer who is told the prices of the `others` at its table, and takes any other seat for its twin. */
export function insiderWith(
  evaluator: Evaluator,
  tactics: Tactics,
  others: (Judgement | undefined)[] = [],
): Judgement {
  const insider = dealerWith(evaluator, tactics, {
    pricesOf: (_, partner) => {
      const valuer = others[partner] ?? twin;
      return [{ valuer, margin: valuer.margin, belief: 1 }];
    },
  });
  const twin: Valuer = { ...insider, byChance: true };
  return insider;
}

/** It has to learn each partner's prices. */
const LEARNER = dealerWith(TRAINED, TACTICS, {
  pricesOf: ({ mind }, partner) => believedPrices(mind, VALUERS, partner),
  onOffer: ({ table, mind }, deal, cash) => {
    (mind.prices ??= { doubts: [], offered: null }).offered = surplusesOf(table, VALUERS, deal, cash);
  },
});

/** By rents to come, by whole groups, by list prices, and by the chance of winning. */
const VALUERS: Valuer[] = [HARD, NORMAL, BY_LIST_PRICE, { ...LEARNER, byChance: true }];

/** Expert's play against rivals of whom it knows nothing, which is what the coach goes by. */
export const EXPERT: Judgement = { ...LEARNER, listen };

/** In its own seat it also plays on its rivals' limits at auction, since it can see how they answer. */
export const SEATED_EXPERT: Judgement = { ...EXPERT, reading: READING };

/** Expert once it has learned that its rivals are Experts too. It wastes no search or offer on finding that out. */
export const AMONG_EXPERTS = insiderWith(TRAINED, TACTICS);
