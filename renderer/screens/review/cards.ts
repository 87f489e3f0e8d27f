import { costOf, isMistake, isSuspect, NOTABLE, type Verdict } from '@property-tycoon/engine/analysis';
import type { Decider, Findings } from '../../../app/shared/contract/review';
import { roundedSwings, type Swing } from '../../../app/shared/rounding';
import { withTrials } from '../../../app/shared/trials';

const [FEWEST_LOSSES, MOST_LOSSES] = [3, 6];

/** One decision, as it is shown. */
export interface Card extends Swing {
  /** A doubt is being played out, or is `unproved` for having been. A `close` call cost too little to be tried. */
  kind: 'mistake' | 'doubt' | 'unproved' | 'close' | 'good' | 'best';
  /** Its place among the leading losses, from 1, or else 0. */
  rank: number;
  /** The replay's frame just before it. */
  frame: number;
  verdict: Verdict;
}

/** The points of these three add up to the seat's play. */
export interface Cards {
  /** The costliest, and then the best. */
  leading: Card[];
  /** In the order of play. */
  others: Card[];
  /** What anyone else did in the seat. */
  elsewhere: number;
}

export function pointsOf(swings: Swing[]): number {
  return swings.reduce((sum, { from, to }) => sum + to - from, 0);
}

function kindOf(verdict: Verdict): Card['kind'] {
  if (isMistake(verdict)) return 'mistake';
  if (isSuspect(verdict)) return verdict.trial ? 'unproved' : 'doubt';
  return verdict.change > 0 && verdict.estimate < NOTABLE ? 'good' : 'close';
}

function lossesAmong(cards: Card[]): Card[] {
  const ofKinds = (kinds: Card['kind'][], cost: (verdict: Verdict) => number): Card[] =>
    cards
      .filter(({ kind, verdict }) => kinds.includes(kind) && cost(verdict) >= NOTABLE)
      .sort((one, other) => cost(other.verdict) - cost(one.verdict));
  const grave = [...ofKinds(['mistake'], costOf), ...ofKinds(['doubt'], costOf)].slice(0, MOST_LOSSES);
  const lesser = ofKinds(['unproved', 'close'], ({ change }) => -change);
  const losses = [...grave, ...lesser.slice(0, Math.max(1, FEWEST_LOSSES - grave.length))];
  // A small loss is worth telling if something came of it.
  const fateful = cards.findLast(({ verdict }) => verdict.change < 0 && verdict.cause?.code === 'thenOutbid');
  return fateful && !losses.includes(fateful) ? [...losses, fateful] : losses;
}

export function cardsOf({ deciders, fortunes, trials }: Findings, decider: Decider): Cards {
  const inSeat = deciders.filter((other) => other.seat === decider.seat && other !== decider);
  const own = withTrials(decider.verdicts, trials);
  const swings = roundedSwings(
    [...own, ...inSeat.flatMap(({ verdicts }) => verdicts)],
    fortunes[decider.seat],
  );
  const cards = own
    .map((verdict, index): Card => ({
      ...swings[index],
      kind: kindOf(verdict),
      rank: 0,
      frame: verdict.crux - 1,
      verdict,
    }))
    .filter(({ from, to, verdict }) => from !== to || verdict.estimate >= NOTABLE);
  const losses = lossesAmong(cards);
  const best = cards
    .filter(({ kind, verdict }) => kind === 'good' && verdict.change >= NOTABLE)
    .sort((one, other) => other.verdict.change - one.verdict.change)
    .slice(0, 1);
  return {
    leading: [
      ...losses.map((card, index) => ({ ...card, rank: index + 1 })),
      ...best.map((card): Card => ({ ...card, kind: 'best' })),
    ],
    others: cards.filter((card) => !losses.includes(card) && !best.includes(card)),
    elsewhere: pointsOf(swings.slice(own.length)),
  };
}
