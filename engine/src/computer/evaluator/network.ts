// One small network scores each player, and a softmax over the scores gives their chances.

/** Inputs that describe one player, and inputs that describe the whole table. */
export const PLAYER_INPUTS = 44;
export const TABLE_INPUTS = 16;
/** A multiple of four: see `score`. */
export const HIDDEN = 24;

/** All the weights. The hidden layer's come first, a row for each unit. */
export type Network = Float64Array;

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

/** The score of the player whose inputs start at `from`. Leaves the hidden units in `hidden`, for training. */
export function score(
  network: Network,
  bias: Float64Array,
  inputs: Float64Array,
  from: number,
  hidden: Float64Array,
): number {
  // Four units at a time, so that each input is read a quarter as often.
  for (let unit = 0; unit < HIDDEN; unit += 4) {
    let a = bias[unit];
    let b = bias[unit + 1];
    let c = bias[unit + 2];
    let d = bias[unit + 3];
    for (let input = 0, weight = unit * PLAYER_INPUTS; input < PLAYER_INPUTS; input++, weight++) {
      const value = inputs[from + input];
      a += network[weight] * value;
      b += network[weight + PLAYER_INPUTS] * value;
      c += network[weight + 2 * PLAYER_INPUTS] * value;
      d += network[weight + 3 * PLAYER_INPUTS] * value;
    }
    hidden[unit] = ramp(a);
    hidden[unit + 1] = ramp(b);
    hidden[unit + 2] = ramp(c);
    hidden[unit + 3] = ramp(d);
  }
  let total = 0;
  for (let unit = 0; unit < HIDDEN; unit++) total += network[OUTPUT_WEIGHTS + unit] * hidden[unit];
  for (let input = 0; input < PLAYER_INPUTS; input++)
    total += network[DIRECT_WEIGHTS + input] * inputs[from + input];
  return total;
}

/** Turns the first `count` scores into chances, in place. */
export function softmax(scores: Float64Array, count: number): void {
  let best = -Infinity;
  for (let index = 0; index < count; index++) if (scores[index] > best) best = scores[index];
  let total = 0;
  for (let index = 0; index < count; index++) total += scores[index] = Math.exp(scores[index] - best);
  for (let index = 0; index < count; index++) scores[index] /= total;
}
