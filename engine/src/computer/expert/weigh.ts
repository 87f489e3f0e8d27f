import { BANK, type Table } from '../../model/game';
import { cashWith, chancesWith, estatesWith, judgeOf } from '../evaluator/judge';
import type { Evaluator } from '../evaluator/network';
import type { Gain, Gains } from '../judgement';
import { ownersAfter, type Deal } from '../trading/deal';

/** A pound's worth is measured over a gift of this share of an average player's worth. */
const SAMPLE_GIFT = 0.1;
/** Such a gift is taken to raise the odds of winning by at least this much, whatever the evaluator says. */
const MIN_GIFT_EFFECT = 0.04;

/** Gains in chance, as the pounds that would do as much. */
export interface ChanceGains {
  /** By the cash that the deal's owner pays. */
  rise: Gain;
  /** Each side's gain as a share of all wins. */
  points: Gain;
  partnersPoints: Gain;
  /** What each side makes of it if they want their share of a point for every point that the other gains. */
  sharing(share: number, partnersShare: number): Gains;
}

export function weighByChance(table: Table, evaluator: Evaluator): (deal: Deal) => ChanceGains {
  const judge = judgeOf(table, evaluator);
  const now = chancesWith(judge);
  const gift = judge.survey.unit * SAMPLE_GIFT;
  const pounds: number[] = [];
  const pound = (seat: number): number =>
    (pounds[seat] ??=
      Math.max(
        chancesWith(judge, judge.survey.estates, cashWith(judge, BANK, seat, gift))[seat] - now[seat],
        MIN_GIFT_EFFECT * now[seat] * (1 - now[seat]),
        Number.EPSILON,
      ) / gift);
  return (deal) => {
    const { seat, partner } = deal;
    const estates = estatesWith(judge, ownersAfter(table, deal), seat, partner);
    let lastCash = NaN;
    let last = now;
    const points = (of: number, cash: number): number => {
      if (cash !== lastCash) last = chancesWith(judge, estates, cashWith(judge, seat, partner, cash));
      lastCash = cash;
      return last[of] - now[of];
    };
    const net = (of: number, other: number, cash: number, share: number): number =>
      (points(of, cash) - share * Math.max(0, points(other, cash))) / pound(of);
    return {
      rise: (cash) => points(seat, cash) / pound(seat),
      points: (cash) => points(seat, cash),
      partnersPoints: (cash) => points(partner, cash),
      sharing: (share, partnersShare) => ({
        own: (cash) => net(seat, partner, cash, share),
        partner: (cash) => net(partner, seat, -cash, partnersShare),
      }),
    };
  };
}
