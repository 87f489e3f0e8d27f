// One small network scores each player, and a softmax over the scores gives their chances.

import { MAX_PLAYERS } from '../../model/game';

/** Inputs that describe one player, and inputs that describe the whole table. */
export const PLAYER_INPUTS = 50;
export const TABLE_INPUTS = 18;
/** A multiple of four: see `fillHidden`. */
export const HIDDEN = 16;

/** All the weights. The hidden layer's come first, a row for each of a player's inputs. */
export type Network = Float64Array;

/** Two players gain nothing by trading, so theirs is another game, with a network of its own. */
export type Evaluator = Record<'duel' | 'crowd', Network>;

export function kindOfGame(players: number): keyof Evaluator {
  return players > 2 ? 'crowd' : 'duel';
}

export const TABLE_WEIGHTS = HIDDEN * PLAYER_INPUTS;
export const OUTPUT_WEIGHTS = TABLE_WEIGHTS + HIDDEN * TABLE_INPUTS;
/** From a player's inputs straight to their score. */
export const DIRECT_WEIGHTS = OUTPUT_WEIGHTS + HIDDEN;
export const WEIGHT_COUNT = DIRECT_WEIGHTS + PLAYER_INPUTS;

/** What the table's inputs add to each hidden unit. It is the same for every player, and for every deal. */
export function tableBias(network: Network, inputs: Float64Array, bias: Float64Array): void {
  for (let unit = 0; unit < HIDDEN; unit++) {
    const row = TABLE_WEIGHTS + unit * TABLE_INPUTS;
    let sum = 0;
    for (let input = 0; input < TABLE_INPUTS; input++) sum += network[row + input] * inputs[input];
    bias[unit] = sum;
  }
}

/** A ramp with no corner, so that a chance changes smoothly with a price. */
function ramp(sum: number): number {
  return (sum + Math.sqrt(sum * sum + 1)) / 2;
}

/** Four units for two players at once, which reads far less memory than one at a time. */
function fillHidden(
  network: Network,
  bias: Float64Array,
  inputs: Float64Array,
  player: number,
  hidden: Float64Array,
): void {
  const from = player * PLAYER_INPUTS;
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let a = bias[unit];
    let b = bias[unit + 1];
    let c = bias[unit + 2];
    let d = bias[unit + 3];
    let e = a;
    let f = b;
    let g = c;
    let h = d;
    for (let input = 0, weight = unit; input < PLAYER_INPUTS; input++, weight += HIDDEN) {
      const one = inputs[from + input];
      const other = inputs[from + PLAYER_INPUTS + input];
      a += network[weight] * one;
      e += network[weight] * other;
      b += network[weight + 1] * one;
      f += network[weight + 1] * other;
      c += network[weight + 2] * one;
      g += network[weight + 2] * other;
      d += network[weight + 3] * one;
      h += network[weight + 3] * other;
    }
    const at = player * HIDDEN + unit;
    hidden[at] = ramp(a);
    hidden[at + 1] = ramp(b);
    hidden[at + 2] = ramp(c);
    hidden[at + 3] = ramp(d);
    hidden[at + HIDDEN] = ramp(e);
    hidden[at + HIDDEN + 1] = ramp(f);
    hidden[at + HIDDEN + 2] = ramp(g);
    hidden[at + HIDDEN + 3] = ramp(h);
  }
}

/** Room for one pass of the network. Each array holds one player after another. */
export interface Pass {
  inputs: Float64Array;
  hidden: Float64Array;
  chances: Float64Array;
}

export function createPass(): Pass {
  return {
    inputs: new Float64Array(MAX_PLAYERS * PLAYER_INPUTS),
    hidden: new Float64Array(MAX_PLAYERS * HIDDEN),
    chances: new Float64Array(MAX_PLAYERS),
  };
}

/** Works out the chances of `count` players from their inputs. */
export function run(network: Network, bias: Float64Array, count: number, pass: Pass): void {
  const { inputs, hidden, chances } = pass;
  let best = -Infinity;
  for (let player = 0; player < count; player++) {
    if (player % 2 === 0) fillHidden(network, bias, inputs, player, hidden);
    let score = 0;
    for (let unit = 0; unit < HIDDEN; unit++)
      score += network[OUTPUT_WEIGHTS + unit] * hidden[player * HIDDEN + unit];
    for (let input = 0; input < PLAYER_INPUTS; input++)
      score += network[DIRECT_WEIGHTS + input] * inputs[player * PLAYER_INPUTS + input];
    chances[player] = score;
    if (score > best) best = score;
  }
  let total = 0;
  for (let player = 0; player < count; player++) total += chances[player] = Math.exp(chances[player] - best);
  for (let player = 0; player < count; player++) chances[player] /= total;
}
