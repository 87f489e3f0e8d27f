import tuned from './weights.json';

/** What Hard cannot work out from the board. `npm run tune` sets them by self-play. None is a sum of money. */
export interface Weights {
  /** Rounds in each period of the forecast. */
  stride: number;
  /** Rounds of rent that the forecast's last income counts for. */
  tail: number;
  /** How much further it looks as the table grows richer. */
  patience: number;
  /** Turns of rivals' rents that the forecast keeps back from building. */
  caution: number;
  /** The lead, in average worths, that multiplies the odds of winning by e. */
  spread: number;
  /** What a deed counts for beyond its loan, as a share of that loan. */
  title: number;
  /** Rounds of built-up rent that a whole group promises beyond the forecast. */
  promise: number;
  /** How far the cost of building counts against that promise. */
  thrift: number;
  /** The funds, in average deeds' prices, with which a promise is worth half: it takes money to keep one. */
  backing: number;
  /** The share of that promise left by each street still with the bank, and by each with a rival. */
  open: number;
  blocked: number;
  /** The share that any street of the group keeps regardless, since nobody can build without it. */
  veto: number;
  /** How fast further promises fade for a player who has building still to do. */
  glut: number;
  /** How much a forced sale hurts, against rent of the same amount. */
  fear: number;
  /** The weight of where the tokens stand now, against the long-run odds. */
  nearSight: number;
  /** How many times a deed's yield a building must earn before it mortgages the deed to build. */
  gearing: number;
  /** Turns of expected rent that it keeps in hand. */
  reserve: number;
  /** The share of a rival's unused loans that it expects them to bid with. */
  rivalCredit: number;
  /** The profit that it expects from landing on a deed for sale, as a share of the price. */
  shopping: number;
  /** See `Judgement.margin`. */
  margin: number;
}

export const TUNED: Weights = tuned;
