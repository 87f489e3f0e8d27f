import { BANK, type Table } from '../../model/game';
import type { Gain, Gains } from '../judgement';
import { ownersAfter, type Deal } from '../trading/deal';
import { estateOf, type Estate } from './estate';
import { describePlayers, describeTable } from './inputs';
import {
  createPass,
  HIDDEN,
  kindOfGame,
  run,
  TABLE_INPUTS,
  tableBias,
  type Evaluator,
  type Network,
} from './network';
import { surveyOf, type Survey } from './survey';
import weights from './weights.json';

/** As `npm run train` left it. */
export const TRAINED: Evaluator = {
  duel: Float64Array.from(weights.duel),
  crowd: Float64Array.from(weights.crowd),
};

/** The network, set to one table. It looks at no open question but a debt, which it takes as paid. */
export interface Judge {
  network: Network;
  survey: Survey;
  bias: Float64Array;
}

const tableInputs = new Float64Array(TABLE_INPUTS);
const pass = createPass();

export function judgeOf(table: Table, evaluator: Evaluator): Judge {
  const survey = surveyOf(table);
  const network = evaluator[kindOfGame(survey.tokens.length)];
  const bias = new Float64Array(HIDDEN);
  describeTable(survey, tableInputs);
  tableBias(network, tableInputs, bias);
  return { network, survey, bias };
}

/** By seat, the chances if those still in held these estates and this cash. */
export function chancesWith(
  { network, survey, bias }: Judge,
  estates = survey.estates,
  cash = survey.cash,
): number[] {
  const { tokens, table } = survey;
  describePlayers(survey, estates, cash, pass.inputs);
  run(network, bias, tokens.length, pass);
  const chances = table.players.map(() => 0);
  for (let index = 0; index < tokens.length; index++) chances[tokens[index].seat] = pass.chances[index];
  return chances;
}

/** The estates of those still in, if the deeds passed to `owners`. Only the seats that this `touches` are drawn up again. */
export function estatesWith(
  { survey }: Judge,
  owners: number[],
  touches: (seat: number) => boolean,
): Estate[] {
  const { table, tokens, estates } = survey;
  return tokens.map(({ seat }, index) => (touches(seat) ? estateOf(table, owners, seat) : estates[index]));
}

/** The cash of those still in, after a payment. Either party may be the bank. */
export function cashWith({ survey }: Judge, payer: number, payee: number, amount: number): number[] {
  return survey.tokens.map(
    ({ seat }, index) => survey.cash[index] + (seat === payer ? -amount : seat === payee ? amount : 0),
  );
}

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
    const estates = estatesWith(judge, ownersAfter(table, deal), (one) => one === seat || one === partner);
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
