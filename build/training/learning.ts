// TD(lambda) on stored games, with Adam.

import {
  DIRECT_WEIGHTS,
  HIDDEN,
  OUTPUT_WEIGHTS,
  PLAYER_INPUTS,
  score,
  softmax,
  TABLE_INPUTS,
  TABLE_WEIGHTS,
  tableBias,
  WEIGHT_COUNT,
  type Network,
} from '../../engine/src/computer/evaluator/network';
import { MAX_PLAYERS } from '../../engine/src/model/game';
import { shuffled, type RandomState } from '../../engine/src/model/random';
import { fraction } from './matches';
import type { Episode, Sample } from './self-play';

const BATCH = 128;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
/** Each step takes this much, times the rate, off every weight. */
const DECAY = 0.02;

export function untrained(random: RandomState): Network {
  const network = Float64Array.from({ length: WEIGHT_COUNT }, () => (fraction(random) - 0.5) * 0.4);
  network.fill(0, DIRECT_WEIGHTS);
  return network;
}

const inputs = new Float64Array(TABLE_INPUTS + PLAYER_INPUTS * MAX_PLAYERS);
const bias = new Float64Array(HIDDEN);
const hidden = Array.from({ length: MAX_PLAYERS }, () => new Float64Array(HIDDEN));
const chances = new Float64Array(MAX_PLAYERS);
const blame = new Float64Array(HIDDEN);
const tableBlame = new Float64Array(HIDDEN);

/** Leaves the chances of those still in in `chances`. */
function predict(network: Network, sample: Sample): void {
  const count = sample.seats.length;
  inputs.set(sample.inputs);
  tableBias(network, inputs, bias);
  for (let index = 0; index < count; index++)
    chances[index] = score(network, bias, inputs, TABLE_INPUTS + index * PLAYER_INPUTS, hidden[index]);
  softmax(chances, count);
}

/** Adds the slope of the cross-entropy for the sample last predicted. */
function addSlope(network: Network, count: number, target: number[], slope: Float64Array): void {
  tableBlame.fill(0);
  for (let index = 0; index < count; index++) {
    const error = chances[index] - target[index];
    const from = TABLE_INPUTS + index * PLAYER_INPUTS;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = hidden[index][unit];
      slope[OUTPUT_WEIGHTS + unit] += error * level;
      blame[unit] = (error * network[OUTPUT_WEIGHTS + unit] * level * level) / (level * level + 0.25);
      tableBlame[unit] += blame[unit];
    }
    for (let unit = 0; unit < HIDDEN; unit += 4) {
      const a = blame[unit];
      const b = blame[unit + 1];
      const c = blame[unit + 2];
      const d = blame[unit + 3];
      for (let input = 0, weight = unit * PLAYER_INPUTS; input < PLAYER_INPUTS; input++, weight++) {
        const value = inputs[from + input];
        slope[weight] += a * value;
        slope[weight + PLAYER_INPUTS] += b * value;
        slope[weight + 2 * PLAYER_INPUTS] += c * value;
        slope[weight + 3 * PLAYER_INPUTS] += d * value;
      }
    }
    for (let input = 0; input < PLAYER_INPUTS; input++)
      slope[DIRECT_WEIGHTS + input] += error * inputs[from + input];
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    const row = TABLE_WEIGHTS + unit * TABLE_INPUTS;
    for (let input = 0; input < TABLE_INPUTS; input++) slope[row + input] += tableBlame[unit] * inputs[input];
  }
}

interface Lesson {
  sample: Sample;
  /** Follows the sample's seats. */
  target: number[];
}

/** Each position's target blends what the network makes of the positions after it, and at last the result. */
function lessonsOf(network: Network, episodes: Episode[], lambda: number): Lesson[] {
  const lessons: Lesson[] = [];
  for (const { samples, result } of episodes) {
    const later = new Float64Array(MAX_PLAYERS);
    later.set(result ?? []);
    for (let step = samples.length - 1; step >= 0; step--) {
      const sample = samples[step];
      const { seats, cut } = sample;
      if (!cut) lessons.push({ sample, target: seats.map((seat) => later[seat]) });
      predict(network, sample);
      const trust = cut ? 0 : lambda;
      for (let seat = 0; seat < MAX_PLAYERS; seat++) later[seat] *= trust;
      for (let index = 0; index < seats.length; index++) later[seats[index]] += (1 - trust) * chances[index];
    }
  }
  return lessons;
}

export interface Course {
  lambda: number;
  /** The size of Adam's steps in each pass over the games. It falls to nothing in the last. */
  rates: number[];
}

/** A copy of the network, trained on these games. */
export function trained(
  from: Network,
  episodes: Episode[],
  { lambda, rates }: Course,
  random: RandomState,
): Network {
  const network = from.slice();
  const [slope, drift, size] = [0, 1, 2].map(() => new Float64Array(WEIGHT_COUNT));
  let steps = 0;
  for (const [pass, fullRate] of rates.entries()) {
    const lessons = shuffled(random, lessonsOf(network, episodes, lambda));
    for (let start = 0; start + BATCH <= lessons.length; start += BATCH) {
      slope.fill(0);
      for (let index = start; index < start + BATCH; index++) {
        const { sample, target } = lessons[index];
        predict(network, sample);
        addSlope(network, target.length, target, slope);
      }
      steps++;
      const rate =
        fullRate * (pass === rates.length - 1 ? 1 - start / lessons.length : 1) * Math.min(1, steps / 50);
      const settled = 1 - SMOOTHING ** steps;
      for (let weight = 0; weight < WEIGHT_COUNT; weight++) {
        drift[weight] += (1 - MOMENTUM) * (slope[weight] - drift[weight]);
        size[weight] += (1 - SMOOTHING) * (slope[weight] ** 2 - size[weight]);
        network[weight] -=
          rate * (drift[weight] / (Math.sqrt(size[weight] / settled) + 1e-6) + DECAY * network[weight]);
      }
    }
  }
  return network;
}

/** The cross-entropy of the network's chances against the results: lower is better. */
export function lossOn(network: Network, episodes: Episode[]): number {
  let [loss, count] = [0, 0];
  for (const { samples, result } of episodes) {
    if (!result) continue;
    for (const sample of samples.slice(samples.findLastIndex(({ cut }) => cut) + 1)) {
      predict(network, sample);
      for (const [index, seat] of sample.seats.entries())
        loss -= result[seat] * Math.log(chances[index] + 1e-9);
      count++;
    }
  }
  return loss / count;
}
