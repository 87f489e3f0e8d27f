// TD(lambda) on stored games, with Adam.

import { MAX_PLAYERS } from '@property-tycoon/engine/rules';
import {
  createPass,
  DIRECT_WEIGHTS,
  HIDDEN,
  kindOfGame,
  OUTPUT_WEIGHTS,
  PLAYER_INPUTS,
  run,
  TABLE_INPUTS,
  TABLE_WEIGHTS,
  tableBias,
  WEIGHT_COUNT,
  type Evaluator,
  type Network,
} from '../../engine/src/computer/evaluator/network';
import { shuffled, type RandomState } from '../../engine/src/model/random';
import type { Episode, Sample } from './self-play';

const BATCH = 128;
/** A game as good as won has little to teach, so only one such position in a few is used. */
const SETTLED = 0.93;
const SETTLED_STRIDE = 4;
/** Targets are worked out afresh for each lot of games, so that what is learned of endings soon reaches openings. */
const GAMES_IN_A_LOT = 150;
const WARMING_STEPS = 30;
const MOMENTUM = 0.9;
const SMOOTHING = 0.999;
/** Each step takes this much, times the rate, off every weight. */
const DECAY = 0.002;

const pass = createPass();
const { inputs, hidden, chances } = pass;
const tableInputs = new Float64Array(TABLE_INPUTS);
const bias = new Float64Array(HIDDEN);
/** By player and unit: how the loss changes with the unit's sum. */
const blame = new Float64Array(MAX_PLAYERS * HIDDEN);

/** Leaves the chances of those still in in `chances`. */
function predict(evaluator: Evaluator, sample: Sample): void {
  const network = evaluator[kindOfGame(sample.seats.length)];
  const given = sample.inputs;
  for (let input = 0; input < TABLE_INPUTS; input++) tableInputs[input] = given[input];
  for (let input = TABLE_INPUTS; input < given.length; input++) inputs[input - TABLE_INPUTS] = given[input];
  tableBias(network, tableInputs, bias);
  run(network, bias, sample.seats.length, pass);
}

/** Adds the slope of the cross-entropy for the sample last predicted. */
function addSlope(network: Network, count: number, target: number[], slope: Float64Array): void {
  blame.fill(0);
  for (let player = 0; player < count; player++) {
    const error = chances[player] - target[player];
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = hidden[player * HIDDEN + unit];
      slope[OUTPUT_WEIGHTS + unit] += error * level;
      blame[player * HIDDEN + unit] =
        (error * network[OUTPUT_WEIGHTS + unit] * level * level) / (level * level + 0.25);
    }
    for (let input = 0; input < PLAYER_INPUTS; input++)
      slope[DIRECT_WEIGHTS + input] += error * inputs[player * PLAYER_INPUTS + input];
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    let total = 0;
    for (let player = 0; player < count; player += 2) {
      const one = blame[player * HIDDEN + unit];
      const other = blame[(player + 1) * HIDDEN + unit];
      const from = player * PLAYER_INPUTS;
      total += one + other;
      for (let input = 0; input < PLAYER_INPUTS; input++)
        slope[input * HIDDEN + unit] +=
          one * inputs[from + input] + other * inputs[from + PLAYER_INPUTS + input];
    }
    const row = TABLE_WEIGHTS + unit * TABLE_INPUTS;
    for (let input = 0; input < TABLE_INPUTS; input++) slope[row + input] += total * tableInputs[input];
  }
}

interface Lesson {
  sample: Sample;
  /** Follows the sample's seats. */
  target: number[];
}

/** Each position's target blends what the network makes of the positions after it, and at last the result. */
function lessonsOf(
  evaluator: Evaluator,
  kind: keyof Evaluator,
  episodes: Episode[],
  lambda: number,
): Lesson[] {
  const lessons: Lesson[] = [];
  for (const { samples, result } of episodes) {
    const later = new Float64Array(MAX_PLAYERS);
    later.set(result);
    for (let step = samples.length - 1; step >= 0; step--) {
      const sample = samples[step];
      const { seats, cut } = sample;
      predict(evaluator, sample);
      const isSettled = seats.some((_, index) => chances[index] > SETTLED);
      if (!cut && kindOfGame(seats.length) === kind && (!isSettled || step % SETTLED_STRIDE === 0))
        lessons.push({ sample, target: seats.map((seat) => later[seat]) });
      const trust = cut ? 0 : lambda;
      for (let seat = 0; seat < MAX_PLAYERS; seat++) later[seat] *= trust;
      for (let index = 0; index < seats.length; index++) later[seats[index]] += (1 - trust) * chances[index];
    }
  }
  return lessons;
}

interface Course {
  lambda: number;
  /** How many times it goes through the games. */
  sweeps: number;
  /** The size of Adam's first steps. It falls evenly to nothing. */
  rate: number;
}

/** The evaluator, with a copy of one of its networks trained on these games. */
export function trained(
  from: Evaluator,
  kind: keyof Evaluator,
  episodes: Episode[],
  course: Course,
  random: RandomState,
): Evaluator {
  const network = from[kind].slice();
  const evaluator = { ...from, [kind]: network };
  const [slope, drift, size] = [0, 1, 2].map(() => new Float64Array(WEIGHT_COUNT));
  const queue = Array.from({ length: course.sweeps }, () => shuffled(random, episodes)).flat();
  let steps = 0;
  for (let done = 0; done < queue.length; done += GAMES_IN_A_LOT) {
    const lot = queue.slice(done, done + GAMES_IN_A_LOT);
    const lessons = shuffled(random, lessonsOf(evaluator, kind, lot, course.lambda));
    for (let start = 0; start + BATCH <= lessons.length; start += BATCH) {
      slope.fill(0);
      for (let index = start; index < start + BATCH; index++) {
        const { sample, target } = lessons[index];
        predict(evaluator, sample);
        addSlope(network, target.length, target, slope);
      }
      steps++;
      const rate = course.rate * (1 - done / queue.length) * Math.min(1, steps / WARMING_STEPS);
      const settled = 1 - SMOOTHING ** steps;
      for (let weight = 0; weight < WEIGHT_COUNT; weight++) {
        drift[weight] += (1 - MOMENTUM) * (slope[weight] - drift[weight]);
        size[weight] += (1 - SMOOTHING) * (slope[weight] ** 2 - size[weight]);
        const step = drift[weight] / (Math.sqrt(size[weight] / settled) + 1e-6);
        network[weight] -= rate * (step + DECAY * network[weight]);
      }
    }
  }
  return evaluator;
}

/** The cross-entropy of the network's chances against the results: lower is better. */
export function lossOn(evaluator: Evaluator, episodes: Episode[]): number {
  let [loss, count] = [0, 0];
  for (const { samples, result } of episodes) {
    for (const sample of samples.slice(samples.findLastIndex(({ cut }) => cut) + 1)) {
      predict(evaluator, sample);
      for (const [index, seat] of sample.seats.entries())
        loss -= result[seat] * Math.log(chances[index] + 1e-9);
      count++;
    }
  }
  return loss / count;
}
